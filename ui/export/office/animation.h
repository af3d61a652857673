#pragma once

#include "ui/export/office/package.h"

#include <map>
#include <optional>

namespace stepboard::office {

/// The click animations of one slide, which are all PowerPoint's own Appear and Disappear.
class Animation {
public:
    /// A shape, or one paragraph of its text.
    struct Target {
        int shape = 0;
        bool hasText = true; ///< False for a picture or a table.
        std::optional<int> paragraph{};
    };

    /// Makes the target appear at this click, counted from 1. With 0 it is there from the start.
    void show(int click, Target target);
    void hide(int click, Target target);
    /// Returns the `p:timing` element, or one with no name if nothing is animated.
    XmlElement toXml() const;

private:
    struct Effect {
        Target target;
        bool appears = true;
    };

    std::map<int, std::vector<Effect>> effectsByClick_;
};

} // namespace stepboard::office
