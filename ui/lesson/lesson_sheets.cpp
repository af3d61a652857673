#include "ui/lesson/lesson_sheets.h"

#include "ui/base/language.h"
#include "ui/base/text.h"
#include "ui/export/writer.h"
#include "ui/lesson/slide_sheet.h"
#include "ui/lesson/slide_variants.h"

namespace stepboard {
namespace {

using Use = Format::Use;

constexpr int defaultStepsOnPaper = 8;
constexpr int defaultStepsOnScreen = 60;

struct PlannedSheet {
    int index = 0;
    SlideStage stage;
    std::optional<PlannedVariant> variant{};
};

/// Returns the slide with the settings of a variant, under which its step may not exist.
Slide withSettingsOf(Slide slide, const PlannedVariant& variant) {
    slide.view.allowsOutOfRange = slide.view.allowsOutOfRange || variant.variant.index > 0;
    slide.view.base.settings = variant.settings;
    return slide;
}

/// Keeps the parsed text of one slide, so that its sheets share it and only its pictures are in memory.
class SlideTextCache {
public:
    std::shared_ptr<const SlideText> textFor(const Slide& slide) {
        const std::scoped_lock lock(mutex_);
        if (!cached_ || !cached_->matches(slide)) {
            cached_.reset();
            cached_ = std::make_shared<const SlideText>(slide);
        }
        return cached_;
    }

private:
    std::mutex mutex_;
    std::shared_ptr<const SlideText> cached_;
};

/// Returns each step that clicks stop at, or a sample of them if there are too many.
std::vector<Step> exportedStepsOf(const Slide& slide, const AnyInput& input, int maxCount, QString& note,
                                  const Progress& progress) {
    if (!slide.problem || !SlideSequence(slide).hasRange()) {
        return {0};
    }
    const ScenePtr scene = sceneOf(slide, input, progress);
    const Track track = scene->track(slide.view.resolveOrDefault(*scene));
    const SlideSequence script(slide, allItems, track.length);
    if (!script.hasRange()) {
        return {slide.view.step.value_or(0)};
    }
    if (script.stepStopCount() > maxCount) {
        const StepRange range{script.firstStage().step, script.lastStage().step};
        const SampledSteps sampled = sampleSteps(track, range, maxCount);
        note = sampled.note(range);
        return sampled.steps;
    }
    std::vector<Step> steps(script.stepStopCount());
    std::ranges::generate(steps, [&script, stop = 0]() mutable { return script.stepAtStop(stop++); });
    return steps;
}

std::vector<SlideStage> stagesOf(const Slide& slide, const SlideText& text, const std::vector<Step>& steps,
                                 Use use) {
    std::vector<SlideStage> stages;
    const bool byItem = slide.revealsByItem && use == Use::Slides;
    for (int stop = 1; stop < text.stopCount(byItem); ++stop) {
        stages.push_back(
            {slide.revealsByItem && !byItem ? text.itemsThroughPage(stop) : stop, steps.front()});
    }
    for (const Step step : steps) {
        stages.push_back({allItems, step});
    }
    // A range that the timeline cuts short still ends in its question.
    stages.back().step = std::max(stages.back().step, SlideSequence(slide).lastStage().step);
    if (slide.hasQuestionOrVote()) {
        stages.push_back({allItems, stages.back().step, true});
    }
    return stages;
}

/// Returns the positions of a game that a page can offer, or else the moves of an example game in turn.
std::vector<PlannedVariant> gameSheetsOf(const Slide& slide, const Scene& scene, Use use, int maxCount) {
    std::vector<PlannedVariant> all =
        use == Use::WebPage ? positionsOfGame(slide, scene) : std::vector<PlannedVariant>();
    if (all.empty()) {
        const Moves moves = scene.exercises()->exampleGame();
        for (const Step count : sampleSteps({}, {0, countOf(moves)}, maxCount).steps) {
            all.push_back({{}, slide.view.base.settings, {moves.begin(), moves.begin() + count}});
        }
    }
    return all;
}

/// Plans the sheets of one slide. `note` is set if some of its steps are left out.
std::vector<PlannedSheet> planSlide(const Slide& slide, int index, const AnyInput& input,
                                    const SlideText& text, const ExportOptions& options, Use use,
                                    QString& note, const Progress& progress) {
    const bool isOnScreen = use == Use::Slides || use == Use::WebPage;
    const int maxCount = options.maxFrames.value_or(isOnScreen ? defaultStepsOnScreen : defaultStepsOnPaper);
    const std::vector<Step> steps = exportedStepsOf(slide, input, maxCount, note, progress);
    std::vector<PlannedSheet> planned;
    for (const SlideStage& stage : stagesOf(slide, text, steps, use)) {
        const bool isLastStep = !stage.isRevealed && stage.step >= steps.back();
        if (!options.skipsStages || stage.textStop != allItems || isLastStep) {
            planned.push_back({index, stage});
        }
    }
    if (slide.isGame && isOnScreen) {
        const SlideStage last = planned.back().stage;
        planned.pop_back();
        for (const PlannedVariant& variant :
             gameSheetsOf(slide, *sceneOf(slide, input, progress), use, maxCount)) {
            planned.push_back({index, last, variant});
        }
    } else if (use == Use::WebPage && !slide.controls.isEmpty() && !slide.hasQuestionOrVote()) {
        for (const PlannedVariant& variant :
             combinationsOfControls(slide, maxVariantSheets / countOf(steps))) {
            if (variant.variant.index == 0) {
                std::ranges::for_each(planned, [&](PlannedSheet& own) { own.variant = variant; });
                continue;
            }
            for (const Step step :
                 exportedStepsOf(withSettingsOf(slide, variant), input, maxCount, note, progress)) {
                planned.push_back({index, {allItems, step}, variant});
            }
        }
    }
    return planned;
}

} // namespace

Outcome<Sheets> planLessonExport(const Lesson& lesson, const ExportOptions& options, Use use,
                                 const Progress& progress) {
    Outcome<Sheets> sheets = blankSheets(options);
    if (!sheets) {
        return sheets;
    }
    if (lesson.slides.empty()) {
        return Failure{Text::tr("the lesson has no slides")};
    }
    const Outcome<std::vector<AnyInput>> inputs = lesson.readInputs();
    if (!inputs) {
        return inputs.error();
    }
    const LanguageScope scope(options.language);
    const auto cache = std::make_shared<SlideTextCache>();
    std::vector<PlannedSheet> parts;
    for (int index = 0; index < countOf(lesson.slides); ++index) {
        const Slide& slide = lesson.slides[index];
        QString note;
        const std::shared_ptr<const SlideText> text = cache->textFor(slide);
        if (!text->pictureError().isEmpty()) {
            return Failure{fill(Text::tr("slide %1: %2"), index + 1, text->pictureError())};
        }
        std::ranges::move(planSlide(slide, index, (*inputs)[index], *text, options, use, note, progress),
                          std::back_inserter(parts));
        if ((use == Use::Slides || use == Use::WebPage) && !note.isEmpty()) {
            sheets->notes << fill(Text::tr("slide %1: %2"), index + 1, note);
        }
    }
    sheets->title = options.title.isEmpty() ? lesson.name() : options.title;
    sheets->count = countOf(parts);
    sheets->fileSuffixes = numberedSuffixes(sheets->count);
    sheets->makeSheet =
        [all = std::make_shared<const std::tuple<Lesson, std::vector<AnyInput>, std::vector<PlannedSheet>>>(
             lesson, *inputs, std::move(parts)),
         cache, use](int page, const Progress& watch) {
            const auto& [whole, read, pages] = *all;
            const auto& [index, stage, variant] = pages[page];
            Slide slide = variant ? withSettingsOf(whole.slides[index], *variant) : whole.slides[index];
            const auto addToNote = [&slide](const QString& sentence) {
                slide.note.set((slide.note.get() + ' ' + sentence).trimmed());
            };
            if (slide.isGame && variant && variant->variant.rows.empty()) {
                addToNote(Text::tr("In class, students play this game. This is one example, move by move."));
            }
            if (!slide.challenge.isEmpty() && use == Use::WebPage) {
                addToNote(Text::tr("Work this out on paper. The last step shows one answer."));
            }
            Sheet sheet = sheetOf(slide, index + 1, sceneOf(slide, read[index], watch),
                                  *cache->textFor(slide), stage, watch, variant ? variant->moves : Moves());
            sheet.slideParts.hasMoreText = stage.textStop != allItems;
            sheet.slideParts.variant = variant ? variant->variant : SlideVariant();
            return sheet;
        };
    return sheets;
}

} // namespace stepboard
