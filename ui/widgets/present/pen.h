#pragma once

#include "ui/document/presentation.h"
#include "ui/figure/ink.h"

namespace stepboard {

/// One drag of the pen, the highlighter or the eraser. All of it is one step of undo.
class PenDrag {
public:
    /// Starts a drag, and draws or erases at `start` at once. The switches must use ink. Points are in figure
    /// units.
    PenDrag(SceneDocument& document, Presentation::Switches switches, const InkSurface& surface,
            QPointF start);

    /// Extends the stroke to this point, or erases every whole stroke that the move touches. The document's
    /// ink changes at once, so no call is needed to end the drag.
    void moveTo(QPointF point);

private:
    SceneDocument& document_;
    InkSurface surface_;
    std::optional<InkStroke> stroke_; ///< None for the eraser.
    QPointF last_;
    Ink ink_; ///< The page's ink, without the current stroke.
    bool hasChanged_ = false;
};

} // namespace stepboard
