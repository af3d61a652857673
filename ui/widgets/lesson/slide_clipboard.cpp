#include "ui/widgets/lesson/slide_clipboard.h"

#include "ui/lesson/lesson_file.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace stepboard {
namespace {

/// The clipboard's MIME type. The data is a lesson that has only the copied slide.
constexpr const char* slideType = "application/x-stepboard-slide";

} // namespace

void copySlide(LessonDocument& lesson) {
    const Lesson one{{}, {*lesson.slide()}};
    Worker::runOnce(
        &lesson, [one](const Progress&) { return Outcome<QByteArray>(toJson(one)); },
        [&lesson](const Outcome<QByteArray>& json) {
            if (!json) {
                lesson.setNotices({json.error().message});
                return;
            }
            auto* data = new QMimeData;
            data->setData(slideType, *json);
            QGuiApplication::clipboard()->setMimeData(data);
        });
}

bool clipboardHoldsSlide() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data && data->hasFormat(slideType);
}

void pasteSlide(LessonDocument& lesson) {
    if (!clipboardHoldsSlide()) {
        return;
    }
    const QByteArray json = QGuiApplication::clipboard()->mimeData()->data(slideType);
    Worker::runOnce(
        &lesson, [json](const Progress&) { return parseLesson(json); },
        [&lesson](const Outcome<Lesson>& copied) {
            if (copied) {
                lesson.addSlides(copied->slides);
            } else {
                lesson.setNotices({copied.error().message});
            }
        });
}

} // namespace stepboard
