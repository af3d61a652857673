#include "tests/bench/measure.h"
#include "tests/support/session.h"
#include "ui/lesson/lesson_file.h"
#include "ui/lesson/lesson_sheets.h"

namespace stepboard::bench {

void measureLessons() {
    using namespace testing;
    const auto listOfItems = [](int count, int version) -> std::function<void()> {
        const QByteArray json = R"({"format": "stepboard-lesson", "version": )" +
                                QByteArray::number(version) + R"(, "slides": [{"words": ")" +
                                QByteArray(R"(1. an item\n)").repeated(count) + "\"}]}";
        return [json] {
            const Sheets sheets = *planLessonExport(*parseLesson(json), {});
            textsOn(*sheets.at(0).figure, {});
        };
    };
    for (const int version : {3, 2}) {
        const std::vector<double> times =
            mediansInTurn(5, {listOfItems(10'000, version), listOfItems(1000, version)});
        reportAtMost("A slide with a list of 10,000 items in format " + std::to_string(version) +
                         ", against 1,000",
                     times[0], times[1], 15);
    }

    const Session s;
    const auto editorWith = [&s](int count) -> std::function<void()> {
        return [&s, count] {
            LessonDocument& lesson = s.workspace->addLesson({{}, std::vector<Slide>(count)});
            for (int round = 0; round < 20; ++round) {
                settle(); // Until the thumbnails in sight are drawn.
            }
            s.workspace->remove(&lesson);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        };
    };
    const std::vector<double> times = mediansInTurn(5, {editorWith(5000), editorWith(500)});
    reportAtMost("Opening a lesson with 5,000 slides, against 500", times[0], times[1], 15);

    QImage largest(4096, 4096, QImage::Format_RGB32);
    largest.fill(Qt::darkGreen);
    const QByteArray picture = encodeImage(largest);
    Slide slide;
    for (int number = 0; number < 40; ++number) {
        slide.pictures[fill("p%1", number)] = picture;
        slide.bodyText.set(slide.bodyText.get() + fill("![](p%1)\n", number));
    }
    reportMemory("Peak memory for a slide with 40 pictures of 4,096², as PDF",
                 peakMegabytes({"export", s.writeFile("a.stepboard", toJson({{}, {slide}})), "-o",
                                s.folder.filePath("a.pdf")}),
                 400);
}

} // namespace stepboard::bench
