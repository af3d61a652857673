#include "ui/lesson/lesson_sheets.h"

#include "ui/base/language.h"
#include "ui/base/text.h"
#include "ui/export/writer.h"
#include "ui/lesson/slide_sheet.h"

namespace stepboard {
namespace {

using Use = Format::Use;

constexpr int usualPagesOfRange = 8;
constexpr int usualStepsOnScreen = 60;

struct Part {
    int index = 0;
    Beat beat;
};

/// Keeps the parsed text of one slide, so that its sheets share it and only its pictures are in memory.
class LastWords {
public:
    std::shared_ptr<const SlideWords> wordsOf(const Slide& slide) {
        const std::scoped_lock lock(mutex_);
        if (!words_ || !words_->areOf(slide)) {
            words_.reset();
            words_ = std::make_shared<const SlideWords>(slide);
        }
        return words_;
    }

private:
    std::mutex mutex_;
    std::shared_ptr<const SlideWords> words_;
};

/// Returns each step that clicks stop at, or a sample of them if there are too many.
std::vector<Step> stepsOf(const Slide& slide, const AnyInput& input, int most, QString& note,
                          const Progress& progress) {
    if (!slide.problem || !Script(slide).hasRange()) {
        return {0};
    }
    const ScenePtr scene = sceneOf(slide, input, progress);
    const Track track = scene->track(slide.view.resolveOrPlain(*scene));
    const Script script(slide, allItems, track.length);
    if (!script.hasRange()) {
        return {slide.view.step.value_or(0)};
    }
    if (script.stops() > most) {
        const StepRange range{script.opening().step, script.closing().step};
        const Thinned thinned = thin(track, range, most);
        note = thinned.note(range);
        return thinned.steps;
    }
    std::vector<Step> steps(script.stops());
    std::ranges::generate(steps, [&script, stop = 0]() mutable { return script.stop(stop++); });
    return steps;
}

std::vector<Beat> beatsOf(const Slide& slide, const SlideWords& words, const std::vector<Step>& steps,
                          Use use) {
    std::vector<Beat> beats;
    const bool byItem = slide.revealsItems && use == Use::Slides;
    for (int stop = 1; stop < words.stopCount(byItem); ++stop) {
        beats.push_back({slide.revealsItems && !byItem ? words.itemsThroughPage(stop) : stop, steps.front()});
    }
    for (const Step step : steps) {
        beats.push_back({allItems, step});
    }
    // A range that the timeline cuts short still ends in its question.
    beats.back().step = std::max(beats.back().step, Script(slide).closing().step);
    if (slide.asks()) {
        beats.push_back({allItems, beats.back().step, true});
    }
    return beats;
}

} // namespace

Outcome<Sheets> planLesson(const Lesson& lesson, const ExportOptions& options, Use use,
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
    const bool isOnScreen = use == Use::Slides || use == Use::Page;
    const int most = options.frames.value_or(isOnScreen ? usualStepsOnScreen : usualPagesOfRange);
    const auto cache = std::make_shared<LastWords>();
    std::vector<Part> parts;
    for (int index = 0; index < countOf(lesson.slides); ++index) {
        const Slide& slide = lesson.slides[index];
        QString note;
        const std::shared_ptr<const SlideWords> words = cache->wordsOf(slide);
        if (!words->pictureError().isEmpty()) {
            return Failure{fill(Text::tr("slide %1: %2"), index + 1, words->pictureError())};
        }
        for (const Beat& beat :
             beatsOf(slide, *words, stepsOf(slide, (*inputs)[index], most, note, progress), use)) {
            parts.push_back({index, beat});
        }
        if (isOnScreen && !note.isEmpty()) {
            sheets->notes << fill(Text::tr("slide %1: %2"), index + 1, note);
        }
    }
    sheets->title = options.title.isEmpty() ? lesson.title.get() : options.title;
    sheets->count = countOf(parts);
    sheets->suffixes = numberedSuffixes(sheets->count);
    sheets->make = [all =
                        std::make_shared<const std::tuple<Lesson, std::vector<AnyInput>, std::vector<Part>>>(
                            lesson, *inputs, std::move(parts)),
                    cache, isOnScreen](int page, const Progress& watch) {
        const auto& [whole, read, pages] = *all;
        const auto& [index, beat] = pages[page];
        const Slide& slide = whole.slides[index];
        Beat shown = beat;
        shown.isRevealed = beat.isRevealed || (slide.plays && isOnScreen);
        Sheet sheet = sheetOf(slide, index + 1, sceneOf(slide, read[index], watch), *cache->wordsOf(slide),
                              shown, watch);
        sheet.makings.hasMoreText = beat.items != allItems;
        return sheet;
    };
    return sheets;
}

} // namespace stepboard
