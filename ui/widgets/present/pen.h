#pragma once

#include "ui/document/presentation.h"
#include "ui/figure/ink.h"

namespace stepboard {

/// One drag of the pen, the highlighter or the eraser. All of it is one step of undo.
class PenDrag {
public:
    /// Starts a drag. Points are in figure units.
    PenDrag(SceneDocument& document, Presentation::Pointer pointer, const InkSurface& surface, QPointF start);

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
