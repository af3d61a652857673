#pragma once

#include "ui/figure/text_style.h"

#include <QImage>

namespace stepboard {

/// A table in a slide's text.
struct TextTable {
    static constexpr int maxColumns = 24;

    /// The cells of each row, one for each column. The first row is the header.
    std::vector<std::vector<TextRuns>> rows{};
    std::vector<Qt::Alignment> alignments{}; ///< One for each column.

    bool operator==(const TextTable&) const = default;
};

/// One block of a slide's text: a paragraph, list item, heading, code block, formula, picture or table.
struct TextBlock {
    enum class Kind : std::uint8_t { Paragraph, Heading, Code, Equation, Picture, Table };

    Kind kind = Kind::Paragraph;
    TextRuns runs{};
    int listDepth = 0;    ///< 0 outside a list.
    QString listMarker{}; ///< `•` or a number such as `1.`; empty unless it starts a list item.
    TextTable table{};
    QImage image{};
    int widthPercent = 0;   ///< The image's width, as a share of the text's. 0 chooses it automatically.
    QString description{};  ///< The image's alternative text.
    QString pictureError{}; ///< Set if this block replaces a picture that cannot be shown.
    QStringList unknownCommands{}; ///< The commands in its formulas that are shown as they were typed.
    int line = 0;                  ///< The line of the markup at which it starts, from 0.
};

} // namespace stepboard
