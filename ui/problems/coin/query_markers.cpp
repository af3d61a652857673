#include "ui/problems/coin/query_markers.h"

#include "ui/base/text.h"

namespace stepboard::coin {
namespace {

constexpr int maxDrawnQueries = 1500;
/// With this much of the chart for each query, it can be a dot of its own.
constexpr double unitsForADot = 30;
/// A marker covers at most a fifth of such a cell.
constexpr double roomyCell = 16;

enum class Form : std::uint8_t { None, Marks, Dots, Dust };

Form formOf(const Model& model, const Viewport& viewport, const ViewState& view) {
    if (model.showsRegion(view) && model.hasOverlay(view)) {
        return viewport.cellHeight() >= roomyCell ? Form::Marks : Form::None;
    }
    const int count = model.queries.countIn(viewport.visibleCells());
    if (count <= (viewport.cellHeight() < 8 ? maxDrawnQueries : 4 * maxDrawnQueries)) {
        return Form::Marks;
    }
    if (view.concealed) {
        return Form::None;
    }
    return count < viewport.plot().width() * viewport.plot().height() / unitsForADot ? Form::Dots
                                                                                     : Form::Dust;
}

/// By `Ending`.
std::array<QRgb, 4> dustColours(const Theme& theme, const Model& model, const ViewState& view) {
    const QRgb plain = theme.neutral.rgb();
    if (!model.showsRegion(view) && !model.showsAnswer(view)) {
        return {plain, plain, plain, plain};
    }
    // Specks may cover all that is impossible, which must not then look like the ties.
    const QColor untold = mix(theme.background, theme.neutral, 0.45);
    return {(model.showsAnswer(view) ? mix(theme.red.soft, theme.red.full, 0.25) : untold).rgb(),
            mix(theme.blue.soft, theme.blue.full, 0.55).rgb(),
            mix(theme.orange.soft, theme.orange.full, 0.8).rgb(), theme.muted.rgb()};
}

} // namespace

void paintQuery(Canvas& canvas, QPointF centre, double radius, std::optional<bool> possible) {
    const Theme& theme = canvas.theme();
    if (!possible) {
        canvas.disc(centre, radius * 0.8, theme.background, roundPen(theme.foreground, radius / 4));
    } else if (*possible) {
        canvas.disc(centre, radius, theme.foreground, roundPen(theme.background, radius / 5));
    } else {
        canvas.cross(centre, radius * 0.85, roundPen(theme.red.full, radius * 0.42));
    }
}

void paintQueries(Canvas& canvas, const Viewport& viewport, const Model& model, const ViewState& view,
                  double radius) {
    if (formOf(model, viewport, view) != Form::Marks) {
        return;
    }
    const bool showsAnswer = model.showsAnswer(view);
    for (const bool possible : {false, true}) {
        std::vector<QPointF> centres;
        model.queries.forEachIn(viewport.visibleCells(), [&](Cell cell, int /*query*/) {
            if ((!showsAnswer || isPossible(model.rounds, scoreOf(cell))) == possible) {
                centres.push_back(viewport.map(cell));
            }
        });
        canvas.stamps(centres, radius * 1.2, [&](Canvas& on, QPointF centre) {
            paintQuery(on, centre, radius, showsAnswer ? std::optional(possible) : std::nullopt);
        });
    }
}

void paintDenseQueries(CellLayer& layer, const Theme& theme, const Viewport& viewport, const Model& model,
                       const ViewState& view) {
    const Form form = formOf(model, viewport, view);
    const CellRect visible = viewport.visibleCells();
    if (form == Form::Dots) {
        const std::array colours{(model.showsAnswer(view) ? theme.red.full : theme.foreground).rgb(),
                                 theme.foreground.rgb()};
        model.queries.forEachIn(visible, [&](Cell cell, int /*query*/) {
            layer.bar({{cell.row, cell.row}, {cell.column, cell.column}},
                      colours[isPossible(model.rounds, scoreOf(cell)) ? 1 : 0], 0.4, 2);
        });
    }
    const std::array colours = dustColours(theme, model, view);
    for (int n = visible.rows.low; form == Form::Dust && n <= visible.rows.high; ++n) {
        layer.dots(n, model.queries.row(n, visible.columns), viewport.cellHeight() < 3 ? 1 : 0.5,
                   [&](PointIndex::Entry query) {
                       return colours[static_cast<int>(endingOf(model.rounds, {query.column, n}))];
                   });
    }
}

void addQueryEntries(Legend& legend, const ModelPtr& model, const ViewState& view) {
    const auto drawnAs = [model, view](Form form, bool applies) {
        return [=](const Viewport& viewport) { return applies && formOf(*model, viewport, view) == form; };
    };
    const auto addMark = [&](const QString& label, std::optional<bool> possible) {
        legend.entries.push_back({label,
                                  [possible](Canvas& canvas, const QRectF& rect) {
                                      paintQuery(canvas, rect.center(), 8, possible);
                                  },
                                  drawnAs(Form::Marks, possible.has_value() == model->showsAnswer(view))});
    };
    const int count = countOf(model->input->queries);
    addMark(Text::tr("Query"), std::nullopt);
    for (const bool possible : {true, false}) {
        addMark(possible ? Text::tr("Possible query") : Text::tr("Impossible query"), possible);
        if (model->possibleQueries == (possible ? 0 : count)) {
            legend.entries.back().isDrawn = drawnAs(Form::Marks, false);
        }
    }
    if (model->showsRegion(view) && model->hasOverlay(view)) {
        if (model->rounds > 20) {
            legend.entries.push_back(
                {Text::tr("Zoom in to see the queries."), {}, drawnAs(Form::None, true)});
        }
    } else if (count > maxDrawnQueries) {
        legend.entries.push_back(
            {Text::tr("Each dot is a query."), {}, [model, view](const Viewport& viewport) {
                 return formOf(*model, viewport, view) != Form::Marks;
             }});
    }
}

} // namespace stepboard::coin
