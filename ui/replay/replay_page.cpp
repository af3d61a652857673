#include "ui/replay/replay_page.h"

#include "ui/base/language.h"
#include "ui/base/text.h"
#include "ui/figure/syntax.h"
#include "ui/figure/text_lines.h"
#include "ui/replay/variable_figures.h"
#include "ui/scene/view_request.h"

#include <set>

namespace stepboard {
namespace {

class ReplayPage final : public Figure {
public:
    explicit ReplayPage(ReplayPtr replay)
        : replay_(std::move(replay)),
          lines_(QString(replay_->recording().request.source.text).replace('\t', "    ").split('\n')) {
        std::set<std::string_view> scalars;
        std::set<std::string_view> lists;
        for (const TraceVariable& variable : replay_->trace().variables) {
            if (const ValueShape shape = variable.shape.at(variable.firstStep()); !shape.isGrid()) {
                (shape.kind == ValueShape::Kind::Scalar ? scalars : lists).insert(variable.name);
            }
        }
        scalarRows_ = scalars.size() > 5 ? 2 : 1;
        listRows_ = std::min(countOf(lists), 3);
    }

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override {
        constexpr double captionHeight = 2.5 * metrics::captionSize * metrics::lineHeight;
        const int step =
            static_cast<int>(std::clamp<Step>(view.position.step, 0, replay_->trace().lastStep()));
        QRectF rest = withinMargins(area, PageStyle::Plain);
        canvas.paragraph(takeBottom(rest, captionHeight), replay_->captionAt(step),
                         {metrics::captionSize, canvas.theme().foreground});
        if (view.parts.code) {
            const QRectF code(rest.topLeft(), QSizeF(rest.width() * 0.36, rest.height()));
            paintCode(canvas, code, replay_->trace().steps[step].line);
            rest.setLeft(code.right() + metrics::pageMargin);
        }
        paintCallsAndOutput(canvas, takeBottom(rest, variableRowHeight), step);
        paintVariables(canvas, rest, step);
    }

private:
    void paintVariables(Canvas& canvas, QRectF rest, int step) const {
        const Trace& trace = replay_->trace();
        const RunPicture* picture = replay_->picture();
        std::vector<const TraceVariable*> grids;
        std::vector<const TraceVariable*> lists;
        std::vector<const TraceVariable*> scalars;
        for (const TraceVariable* variable : trace.variablesAt(step)) {
            const ValueShape shape = variable->shape.at(step);
            auto& unlessGrid = shape.kind == ValueShape::Kind::Scalar ? scalars : lists;
            (shape.isGrid() ? grids : unlessGrid).push_back(variable);
        }
        // Under a picture, the rows always take the same space, so that the picture is still.
        const bool hasPicture = picture || !grids.empty();
        const int rows = hasPicture ? listRows_ : static_cast<int>(rest.height() / variableRowHeight) - 3;
        keepLiveliest(lists, std::max(0, rows), step);
        keepLiveliest(grids, rest.width() > 1000 ? 3 : 2, step);
        keepLiveliest(scalars, 24, step);
        QRectF strip =
            takeBottom(rest, hasPicture ? (rows + scalarRows_) * variableRowHeight : rest.height());
        const double scalarsHeight = (hasPicture ? scalarRows_ : 3) * variableRowHeight;
        paintScalars(canvas, {strip.topLeft(), QSizeF(strip.width(), scalarsHeight)}, trace, scalars, step);
        strip.setTop(strip.top() + scalarsHeight);
        for (const TraceVariable* list : lists) {
            paintList(canvas, strip, trace, *list, step);
            strip.translate(0, variableRowHeight);
        }
        rest.setHeight(rest.height() - metrics::gap);
        if (picture) {
            picture->paint(canvas, rest, step);
        } else if (hasPicture) {
            paintGrids(canvas, rest, trace, grids, step);
        }
    }

    /// Keeps the variables that have changed most recently, in their own order.
    static void keepLiveliest(std::vector<const TraceVariable*>& variables, int most, int step) {
        if (countOf(variables) <= most) {
            return;
        }
        std::vector<std::pair<int, const TraceVariable*>> ranked;
        ranked.reserve(variables.size());
        for (const TraceVariable* variable : variables) {
            ranked.emplace_back(variable->lastChangeBy(step), variable);
        }
        std::ranges::stable_sort(ranked, std::greater(), &std::pair<int, const TraceVariable*>::first);
        ranked.resize(most);
        std::erase_if(variables, [&](const TraceVariable* each) {
            return std::ranges::count(ranked, each, &std::pair<int, const TraceVariable*>::second) == 0;
        });
    }

    void paintCallsAndOutput(Canvas& canvas, const QRectF& row, int step) const {
        constexpr int mostCalls = 4;
        const Trace& trace = replay_->trace();
        const std::vector<int> stack = trace.callStack(step, mostCalls + 1);
        QStringList calls;
        for (const int frame : stack) {
            if (frame != 0) {
                calls.prepend(calls.size() == mostCalls ? "…"
                                                        : printable(toText(trace.frames[frame].function)));
            }
        }
        const TextStyle style{metrics::labelSize, canvas.theme().muted};
        const QString output = replay_->outputAt(step).trimmed().replace('\n', " ↵ ");
        const QRectF half(row.topLeft(), QSizeF(row.width() / 2, row.height()));
        if (!calls.isEmpty()) {
            canvas.text(half, fill(Text::tr("Calls: %1"), calls.join(" → ")), style, Qt::AlignLeft);
        }
        if (!output.isEmpty()) {
            canvas.text(half.translated(half.width(), 0),
                        fill(Text::tr("Output: %1"), output.size() > 36 ? "…" + output.right(36) : output),
                        style, Qt::AlignRight);
        }
    }

    void paintCode(Canvas& canvas, const QRectF& area, int current) const {
        constexpr int size = metrics::labelSize - 1;
        constexpr double pitch = size * metrics::lineHeight;
        constexpr double numberWidth = 36;
        const Theme& theme = canvas.theme();
        canvas.box(area, Qt::NoBrush, metrics::radius, roundPen(theme.border, 1));
        const Canvas::Clip clip(canvas, area);
        const int count =
            std::clamp(static_cast<int>((area.height() - metrics::gap) / pitch), 1, countOf(lines_));
        const int stride = std::max(1, count / 2);
        const int first = std::clamp((current - count / 4) / stride * stride, 0, countOf(lines_) - count);
        const Syntax syntax = syntaxNamed(replay_->recording().request.source.language->extensions.front());
        QRectF row(area.left() + 1, area.top() + metrics::gap / 2, area.width() - 2, pitch);
        for (int index = first; index < first + count; ++index, row.translate(0, pitch)) {
            if (index + 1 == current) {
                canvas.box(row, theme.highlight);
            }
            canvas.text({row.topLeft(), QSizeF(numberWidth - 8, pitch)}, QString::number(index + 1),
                        {size - 2, theme.muted, FontFace::Mono}, Qt::AlignRight);
            const QString shown =
                elideText(lines_[index], {size, {}, FontFace::Mono}, row.width() - numberWidth - 4);
            paintLine(canvas, row.adjusted(numberWidth, 0, 0, 0), highlightCode(shown, syntax),
                      {size, {}, theme.foreground});
        }
    }

    ReplayPtr replay_;
    QStringList lines_;
    int scalarRows_ = 0; ///< Under a picture, as is `listRows_`.
    int listRows_ = 0;
};

class FindingFigure final : public Figure {
public:
    explicit FindingFigure(ReplayPtr replay) : replay_(std::move(replay)) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& /*view*/) const override {
        if (replay_->picture()) {
            replay_->picture()->paint(canvas, area, replay_->openingStep());
        } else {
            paintGrids(canvas, area, replay_->trace(), std::array{replay_->sharedRows()},
                       replay_->openingStep());
        }
    }

private:
    ReplayPtr replay_;
};

/// Returns the steps to export, which are never empty.
Outcome<std::vector<Step>> stepsToExport(const Replay& replay, const ExportOptions& options,
                                         const Format& format) {
    const Track track = trackOf(replay);
    const StepRange usual =
        format.isAnimation() ? StepRange{0, lastStep} : StepRange{replay.openingStep(), replay.openingStep()};
    const Outcome<StepRange> range = checkedRange(track, options.steps.value_or(usual));
    if (!range) {
        return range.error();
    }
    const int most =
        options.maxFrames.value_or(format.isAnimation() ? defaultAnimationFrames : defaultMaxSheets);
    if (format.isAnimation() && !options.steps && replay.picture() && countOf(replay.moments()) <= most) {
        return std::vector<Step>(replay.moments().begin(), replay.moments().end());
    }
    return sampleSteps(track, *range, most).steps;
}

} // namespace

FigurePtr makeReplayPage(ReplayPtr replay) {
    return std::make_shared<ReplayPage>(std::move(replay));
}

FigurePtr makeFindingFigure(ReplayPtr replay) {
    return replay->finding().isEmpty() ? nullptr : std::make_shared<FindingFigure>(std::move(replay));
}

Track trackOf(const Replay& replay) {
    constexpr double linesPerSecond = 4;
    Track track{replay.trace().lastStep(), Text::tr("step"), linesPerSecond};
    if (replay.difference()) {
        track.events.push_back(eventAt(replay.difference()->step, EventSeries::Shape::Cross,
                                       Text::tr("Where it first differs")));
    }
    return track;
}

Outcome<Sheets> planReplayExport(const ReplayPtr& replay, const ExportOptions& options,
                                 const Format& format) {
    constexpr int usualCentiseconds = 70;
    if (format.keepsText()) {
        return Failure{Text::tr("a program's run is exported only as PNG, SVG, PDF or GIF")};
    }
    Outcome<Sheets> sheets = blankSheets(options);
    const Outcome<std::vector<Step>> steps = stepsToExport(*replay, options, format);
    if (!sheets || !steps) {
        return sheets ? steps.error() : sheets.error();
    }
    sheets->title = replay->recording().request.source.name;
    sheets->count = countOf(*steps);
    sheets->fileSuffixes = sheets->count > 1 ? numberedSuffixes(sheets->count) : QStringList();
    sheets->makeSheet = [replay, page = makeReplayPage(replay), steps = *steps,
                         seconds = options.stepSeconds](int index, const Progress&) {
        const int step = static_cast<int>(steps[index]);
        const bool pauses = step == replay->openingStep() || index + 1 == countOf(steps);
        const int usual = pauses ? readingTime(replay->captionAt(step)) : usualCentiseconds;
        return Sheet{page,
                     {.position = {.step = step}, .parts = {.code = true}},
                     seconds ? qRound(100 * *seconds) : usual};
    };
    return sheets;
}

} // namespace stepboard
