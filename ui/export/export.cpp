#include "ui/export/export.h"

#include "ui/base/language.h"
#include "ui/base/text.h"
#include "ui/export/storyboard.h"
#include "ui/export/worksheets.h"
#include "ui/scene/view_request.h"

namespace stepboard {
namespace {

constexpr int maxFramesPerStep = 8;
constexpr int maxStepsWithoutSpeedHint = 40;
// In hundredths of a second.
constexpr int minFrameTime = static_cast<int>(100 * minStepSeconds);
constexpr int maxStepTime = 80;
constexpr int openingPause = 80;
constexpr int closingPause = 250;

void planRange(Sheets& sheets, const ScenePtr& scene, ViewState view, StepRange range,
               const ExportOptions& options, const Format& format) {
    const Track track = scene->track(view);
    const int maxCount =
        options.maxFrames.value_or(format.isAnimation() ? defaultAnimationFrames : defaultMaxSheets);
    const SampledSteps sampled = sampleSteps(track, range, maxCount);
    const int steps = countOf(sampled.steps);
    if (steps < range.size()) {
        sheets.notes << sampled.note(range);
    }
    const bool waitsForReaders =
        !options.stepSeconds && view.parts.caption && format.use != Format::Use::Stills;
    if (waitsForReaders && format.isAnimation() && steps > maxStepsWithoutSpeedHint) {
        sheets.notes << Text::tr("each step lasts long enough to read its caption; for a faster animation, "
                                 "set the seconds per step or leave out the caption");
    }
    const double seconds = static_cast<double>(range.size()) / steps / track.stepsPerSecond;
    const int stepTime = options.stepSeconds
                             ? qRound(100 * *options.stepSeconds)
                             : std::clamp(static_cast<int>(100 * seconds), minFrameTime, maxStepTime);
    const bool glides = format.isAnimation() && track.isAnimated && steps == range.size() && steps > 1;
    const int parts =
        glides ? std::min({maxFramesPerStep, (maxCount - 1) / (steps - 1), stepTime / minFrameTime}) : 1;
    if (!scene->keepsSelection()) {
        view.selection.reset();
    }
    const auto viewAt = [view, sampled, parts](int index) {
        ViewState moved = view;
        moved.position = {view.position.track, sampled.steps[index / parts],
                          static_cast<double>(index % parts) / parts};
        return moved;
    };
    sheets.count = (steps - 1) * parts + 1;
    sheets.makeSheet = [=, count = sheets.count,
                        page = sheetOf({scene, {.title = options.title, .sideText = options.sideText}}, {})](
                           int index, const Progress&) {
        // A slow animation moves at the usual pace, and rests on each step for the remainder.
        const int moving = std::min(stepTime, maxStepTime) / parts;
        const bool rests = index % parts == 0;
        Sheet sheet = page;
        sheet.view = viewAt(index);
        sheet.centiseconds = rests ? stepTime - (parts - 1) * moving : moving;
        if (rests && waitsForReaders) {
            sheet.centiseconds =
                readingTime(captionOf(*scene, sheet.view),
                            index > 0 ? captionOf(*scene, viewAt(index - parts)) : QString());
        }
        if (index == 0 || index + 1 == count) {
            sheet.centiseconds = std::max(sheet.centiseconds, index == 0 ? openingPause : closingPause);
        }
        return sheet;
    };
}

} // namespace

Outcome<StepRange> checkedRange(const Track& track, StepRange range) {
    const Outcome<Step> first = checkedStep(track, range.first);
    const Outcome<Step> last = checkedStep(track, range.last);
    if (!first || !last) {
        return (first ? last : first).error();
    }
    if (*first > *last) {
        return Failure{fill(Text::tr("the range must not run backwards; the steps run from 0 to %1"),
                            QString::number(track.length))};
    }
    return StepRange{*first, *last};
}

Outcome<Sheets> blankSheets(const ExportOptions& options) {
    const bool onPaper = options.layout == SheetLayout::Worksheet;
    const QSize size = options.size.value_or(onPaper ? a4Size : slideSize);
    if (!allowedImageSides.contains(size.width()) || !allowedImageSides.contains(size.height())) {
        return Failure{fill(Text::tr("width and height must each be from %1 to %2 pixels"),
                            allowedImageSides.low, QString::number(allowedImageSides.high))};
    }
    if (options.maxFrames && !allowedFrameCounts.contains(*options.maxFrames)) {
        return Failure{fill(Text::tr("the number of frames must be from %1 to %2"), allowedFrameCounts.low,
                            allowedFrameCounts.high)};
    }
    const Theme* defaultValue = findTheme(onPaper ? "print" : "light");
    return Sheets{.makeSheet = {},
                  .size = size,
                  .theme = options.theme ? options.theme : defaultValue,
                  .transparent = options.transparent,
                  .isA4 = size == a4Size || size == a4Size.transposed(),
                  .language = options.language,
                  .title = options.title};
}

Outcome<Sheets> planExport(const ScenePtr& scene, const ViewState& view, const ExportOptions& options,
                           const Format& format, const Progress& progress) {
    Outcome<Sheets> sheets = blankSheets(options);
    if (!sheets) {
        return sheets;
    }
    if (format.keepsText() && options.layout != SheetLayout::Figure) {
        return Failure{
            Text::tr("a storyboard or a worksheet can be a PDF or a picture, but not a web page or slides")};
    }
    const LanguageScope scope(options.language);
    if (options.title.isEmpty()) {
        sheets->title = scene->problem().title();
    }
    const Track track = scene->track(view);
    const Outcome<StepRange> range = checkedRange(track, options.steps.value_or(StepRange{0, lastStep}));
    if (!range) {
        return range.error();
    }
    if (options.layout == SheetLayout::Worksheet) {
        if (const Outcome<> planned = planWorksheets(*sheets, *scene, view, options, format, progress);
            !planned) {
            return planned.error();
        }
    } else if (options.layout == SheetLayout::Storyboard) {
        const int moments = std::min(maxStoryboardSteps, options.maxFrames.value_or(defaultStoryboardSteps));
        // Ticks only mark time, and would make every picture the same kind of moment.
        Track eventful = track;
        std::erase_if(eventful.events,
                      [](const EventSeries& series) { return series.shape == EventSeries::Shape::Tick; });
        const Sheet sheet{makeStoryboard(scene, sampleSteps(eventful, *range, moments).steps, options.title),
                          view};
        sheets->makeSheet = [sheet](int, const Progress&) { return Sheet(sheet); };
    } else if (options.steps || format.use != Format::Use::Stills) {
        planRange(*sheets, scene, view, *range, options, format);
        sheets->fileSuffixes = numberedSuffixes(sheets->count);
    } else {
        const Sheet sheet = sheetOf({scene, {.title = options.title, .sideText = options.sideText}}, view);
        sheets->makeSheet = [sheet](int, const Progress&) { return Sheet(sheet); };
    }
    return sheets;
}

} // namespace stepboard
