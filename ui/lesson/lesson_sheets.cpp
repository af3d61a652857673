#include "ui/lesson/lesson_sheets.h"

#include "ui/scene/classroom.h"
#include "ui/scene/page.h"
#include "ui/text/text.h"

namespace stepboard {
namespace {

constexpr int slideCentiseconds = 400;

Sheet sheetOf(const Slide& slide, bool answered) {
    const ScenePtr scene = slide.problem->solve(slide.input, slide.view.base.variant, {});
    ViewState view = slide.view.resolveOrPlain(*scene);
    Sheet sheet{std::make_shared<Page>(scene, slide.title.get(), slide.note.get()), view, slideCentiseconds};
    if (slide.plays) {
        sheet.figure =
            std::make_shared<Page>(playedScene(scene, scene->classroom()->playground(view)->board()),
                                   slide.title.get(), slide.note.get());
    } else if (!slide.question.isEmpty()) {
        const auto classroom = scene->classroom();
        const Question question = classroom->question(classroom->kindOrFirst(slide.question), view, nullptr);
        sheet.view = scene->settle(answered ? question.revealedAfter({}) : question.asked);
        sheet.view.concealed = !answered;
        sheet.view.prompt = answered ? question.explanation : question.prompt;
    }
    return sheet;
}

} // namespace

Outcome<Sheets> planLesson(const Lesson& lesson, const ExportOptions& options) {
    Outcome<Sheets> sheets = blankSheets(options);
    if (!sheets) {
        return sheets;
    }
    if (lesson.slides.empty()) {
        return Failure{Text::tr("the lesson has no slides")};
    }
    std::vector<std::pair<Slide, bool>> pages;
    for (const Slide& slide : lesson.slides) {
        pages.emplace_back(slide, false);
        if (!slide.question.isEmpty() && !slide.plays) {
            pages.emplace_back(slide, true);
        }
    }
    sheets->title = options.title.isEmpty() ? lesson.title.get() : options.title;
    sheets->count = countOf(pages);
    sheets->suffixes = numberedSuffixes(sheets->count);
    sheets->make = [pages = std::move(pages)](int index) {
        return sheetOf(pages[index].first, pages[index].second);
    };
    return sheets;
}

} // namespace stepboard
