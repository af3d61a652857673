#pragma once

#include "ui/figure/figure.h"

#include <vector>

// The small figures that are shown in a column beside the main picture.
namespace stepboard {

/// A small figure with a title.
struct Panel {
    QString title;
    FigurePtr figure;
    QString id{};            ///< The name by which a slide selects this panel.
    bool isFlexible = false; ///< It can be much narrower than a listing, and so can be magnified further.
    /// It repeats a part of the input that the picture lacks. It is shown only where a view names it.
    bool showsInput = false;
    QString boxKey{}; ///< Says what a red box in the figure means. It is drawn in one, beside the title.
};

/// Draws panels from top to bottom, each under its title. It stops at the first panel that does not fit.
class PanelColumn final : public Figure {
public:
    explicit PanelColumn(std::vector<Panel> panels) : panels_(std::move(panels)) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override;
    double heightFor(double width) const override;

private:
    std::vector<Panel> panels_;
};

/// Draws rows with a name on the left and its value on the right.
class NameValueTable final : public Figure {
public:
    struct Row {
        QString name;
        QString value;
        bool highlighted = false;
    };

    explicit NameValueTable(std::vector<Row> rows) : rows_(std::move(rows)) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override;
    double heightFor(double width) const override;

private:
    std::vector<Row> rows_;
};

/// Draws a deque, stack or queue as rows of small labelled boxes (chips). If there are too many, it shows
/// both ends and the number of items left out.
class ChipList final : public Figure {
public:
    struct Chip {
        QString text;
        double shade = 0;    ///< From 0 (the hue's soft colour) to 1 (its strong colour).
        double opacity = 1;  ///< Below 1 while the item is being pushed or popped.
        bool isGone = false; ///< It has been taken out, and only its outline is drawn.
    };

    /// Creates a list of `count` chips, which always takes the height of `rows` rows. `chipAt` gets an index
    /// from 0, and is called while painting, only for the chips that are drawn. `sample` is a text as wide as
    /// the widest chip's. `hue` selects their colour, such as `&Theme::blue`.
    ChipList(int count, std::function<Chip(int)> chipAt, QString sample, Hue Theme::*hue, int rows)
        : count_(count), chipAt_(std::move(chipAt)), widestText_(std::move(sample)), hue_(hue), rows_(rows) {}

    /// Adds a line below the chips, with a label for each end of the list. Either may be empty.
    void labelEnds(QString front, QString back) { endLabels_ = {std::move(front), std::move(back)}; }

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override;
    double heightFor(double width) const override;

private:
    int count_;
    std::function<Chip(int)> chipAt_;
    QString widestText_;
    Hue Theme::*hue_;
    int rows_;
    std::optional<std::pair<QString, QString>> endLabels_;
};

} // namespace stepboard
