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
    /// A pen's colour. No pen is red, the colour of apples and errors, but stored strokes may be.
    enum class Colour : std::uint8_t { Red, Purple, Blue, Black };

    Tip tip = Tip::Pen;
    Anchor anchor = Anchor::Page;
    QPolygonF points{};
    Colour colour = Colour::Red;

    bool operator==(const InkStroke&) const = default;
};

using Ink = QList<InkStroke>;

} // namespace stepboard
