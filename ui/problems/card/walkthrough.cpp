#include "ui/problems/card/walkthrough.h"

#include "ui/problems/card/artwork.h"
#include "ui/problems/card/captions.h"

namespace stepboard::card {
namespace {

QColor dimColour(const Theme& theme) {
    return mix(theme.faint, theme.neutral, 0.45);
}

/// A stroke, as the path is, so that it is not taken for the current cell, which is yellow too.
Legend::Entry pathEntry(const QString& label) {
    return {label, [](Canvas& c, const QRectF& r) {
                c.box(r.adjusted(-1, 6, 1, -6), c.theme().pathHighlight, 4.5,
                      roundPen(c.theme().orange.strong, 1));
            }};
}

} // namespace

WalkthroughPtr walkthroughOf(const Model& model, const ViewState& view) {
    if (view.position.track == gameTrack) {
        return gameWalkthrough(model, view);
    }
    if (model.showsComparison(view)) {
        return compareWalkthrough(model, view);
    }
    switch (model.algorithm) {
    case Algorithm::Memo:
        return memoWalkthrough(model, view);
    case Algorithm::Brute:
        return bruteWalkthrough(model, view);
    case Algorithm::Forward:
        return forwardWalkthrough(model, view, *model.forward);
    case Algorithm::Table:
        break;
    }
    return tableWalkthrough(model, view);
}

std::optional<MoveChoice> Walkthrough::choice() const {
    if (!focus() || isOver(input, *focus()) || !isKnown(*focus())) {
        return std::nullopt;
    }
    return model.table->choiceAt(*focus());
}

QString Walkthrough::explainFocus() const {
    const Cell cell = *focus();
    if (isOver(input, cell)) {
        return fill(Text::tr("%1 = 0: a pile is empty, so the game is over."), dpEntryText(cell));
    }
    if (const auto known = choice()) {
        return choiceSentence(input, cell, *known);
    }
    return fill(Text::tr("%1 is not filled yet. It needs the cells that its arrows come from."),
                dpEntryText(cell));
}

QString Walkthrough::tooltip(Cell cell) const {
    return isKnown(cell) ? fill("%1 = %2", dpEntryText(cell), model.table->valueAt(cell)) : dpEntryText(cell);
}

CellLayer::Shader Walkthrough::shader(const TileSet& tiles, const Theme& theme) const {
    const ColourRamp ramp(scaleLow(theme, false), scaleHigh(theme, false));
    // Fixed point, as there may be two million pixels. Concealed, the scale would hint at the answer.
    const std::uint64_t toLevel =
        view.concealed ? 0 : (std::uint64_t{255} << 32) / std::max(1, model.table->highest());
    const bool dims = view.showsLayer(layers::unreachable) && !view.concealed;
    const QRgb dim = dimColour(theme).rgb();
    return [=, this, &tiles, &theme, values = std::vector<int>()](int row, std::span<const int> columns,
                                                                  std::span<QRgb> colours) mutable {
        values.resize(columns.size());
        tiles.readRow(row, columns, values);
        for (std::size_t at = 0; at < columns.size(); ++at) {
            colours[at] = ramp[(static_cast<std::uint64_t>(values[at]) * toLevel) >> 32];
        }
        hideUnknown(row, columns, colours, theme.background.rgb());
        if (row == model.size) {
            std::ranges::fill(colours, theme.faint.rgb());
        } else if (columns.back() == model.size) {
            colours.back() = theme.faint.rgb();
        }
        for (std::size_t at = columns.size(); dims && at > 0 && !model.isReachable({row, columns[at - 1]});
             --at) {
            colours[at - 1] = dim;
        }
    };
}

std::optional<int> Walkthrough::numberAt(Cell cell, const TileSet& tiles) const {
    return isKnown(cell) && tiles.isExact() ? std::optional(tiles.at(cell)) : std::nullopt;
}

QString Walkthrough::valuesTitle() const {
    return Text::tr("Future score");
}

std::optional<ArrowStyle> Walkthrough::arrowOf(Move move) const {
    const std::optional<MoveChoice> known = choice();
    if (!known) {
        return ArrowStyle::Undecided;
    }
    return known->isBest(move) ? ArrowStyle::Best : ArrowStyle::Plain;
}

Legend Walkthrough::legend() const {
    Legend legend{Legend::Scale{valuesTitle(), "0", scoreTextOrHidden(std::max(1, model.table->highest()))}};
    addPathEntry(legend);
    if (view.showsLayer(layers::unreachable) && model.firstReachable.back() > 0) {
        legend.entries.push_back(swatchEntry(Text::tr("Unreachable"), dimColour));
    }
    std::vector styles{std::pair(ArrowStyle::Best, Text::tr("Best move"))};
    if (model.table->highest() > 0) {
        styles.emplace_back(ArrowStyle::Plain, Text::tr("Worse move"));
    }
    if (hasUndecidedMoves()) {
        styles.emplace_back(ArrowStyle::Undecided, Text::tr("Not decided yet"));
    }
    addArrowEntries(legend, styles);
    if (model.table->highest() > model.table->answer()) {
        legend.entries.push_back({Text::tr("An unreachable cell exceeds the answer.")});
    }
    return legend;
}

void Walkthrough::addPathEntry(Legend& legend) const {
    if (view.showsLayer(layers::path)) {
        legend.entries.push_back(pathEntry(Text::tr("Optimal game")));
    }
}

void Walkthrough::addArrowEntries(Legend& legend,
                                  const std::vector<std::pair<ArrowStyle, QString>>& styles) const {
    if (!view.showsLayer(layers::arrows) || ((!worksOnCurrent() || model.mistakenGame) && !view.selection)) {
        return;
    }
    const auto add = [&](Legend::Entry entry) {
        entry.isDrawn = [](const Viewport& viewport) {
            return viewport.cellHeight() >= minCellHeightForArrows;
        };
        legend.entries.push_back(std::move(entry));
    };
    for (const auto& [style, label] : styles) {
        add(arrowEntry(label, style, flowsOutwards()));
    }
    if (std::ranges::max(input.right) >= std::ranges::min(input.left)) {
        add(arrowEntry(Text::tr("Blocked"), ArrowStyle::Illegal, flowsOutwards()));
    }
    add({flowsOutwards() ? Text::tr("Arrows follow the moves.")
                         : Text::tr("Arrows point opposite to the moves.")});
}

std::optional<double> Walkthrough::movesTraced() const {
    return isFinished() ? std::optional<double>(model.bestGame.length()) : std::nullopt;
}

} // namespace stepboard::card
