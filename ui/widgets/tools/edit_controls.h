#pragma once

#include "ui/scene/scene.h"

class QLayout;
class QWidget;

namespace stepboard {

/// The widgets for a scene's edit controls.
class EditControls {
public:
    /// `use` is called with the index of a control and the value that the user has given it.
    explicit EditControls(std::function<void(int index, int value)> use) : use_(std::move(use)) {}

    /// Makes a widget for each control, adds it to `layout`, and forgets the earlier ones.
    void addTo(QLayout& layout, const std::vector<EditControl>& controls);
    /// Shows the labels and values of these controls, which must be of the same kinds as those that were
    /// added.
    void show(const std::vector<EditControl>& controls) const;

private:
    QWidget* make(int index, const EditControl& control);

    std::function<void(int, int)> use_;
    std::vector<std::function<void(const EditControl&)>> updaters_;
};

} // namespace stepboard
