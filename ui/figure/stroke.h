#pragma once

#include <QPolygonF>

#include <cstdint>

namespace stepboard {

/// One freehand line that a teacher has drawn.
struct InkStroke {
    enum class Tip : std::uint8_t { Pen, Highlighter };
    /// The coordinate system of `points`. On a grid they are cell coordinates, so the stroke follows zooming
    /// and panning. On the page they are fractions of its width and height.
    enum class Anchor : std::uint8_t { Page, FirstGrid, SecondGrid };

    Tip tip = Tip::Pen;
    Anchor anchor = Anchor::Page;
    QPolygonF points{};

    bool operator==(const InkStroke&) const = default;
};

using Ink = QList<InkStroke>;

} // namespace stepboard
