#include "ui/widgets/lesson/slide_clipboard.h"

#include "ui/lesson/lesson_file.h"
#include "ui/widgets/lesson/slide_picture.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImageReader>
#include <QMimeData>
#include <QUrl>

namespace stepboard {
namespace {

/// The clipboard's MIME type. The data is a lesson that has only the copied slide.
constexpr const char* slideType = "application/x-stepboard-slide";
/// The data is a lesson with one slide, which has only the copied words and their pictures.
constexpr const char* wordsType = "application/x-stepboard-words";

bool isPictureFile(const QUrl& url) {
    return url.isLocalFile() &&
           QImageReader::supportedImageFormats().contains(url.fileName().section('.', -1).toLower().toUtf8());
}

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

QMimeData* mimeDataOf(const WordsExcerpt& excerpt) {
    auto* data = new QMimeData;
    data->setText(excerpt.markup);
    if (!excerpt.pictures.isEmpty()) {
        Slide slide{.pictures = excerpt.pictures};
        slide.bodyText.set(excerpt.markup);
        data->setData(wordsType, toJson({{}, {slide}}));
    }
    return data;
}

WordsExcerpt excerptIn(const QMimeData& data) {
    const Outcome<Lesson> copied = parseLesson(data.data(wordsType));
    if (copied && !copied->slides.empty()) {
        return {copied->slides.front().bodyText.get(), copied->slides.front().pictures};
    }
    return {markupOfPastedText(data.text())};
}

bool holdsPictures(const QMimeData& data) {
    if (std::ranges::any_of(data.urls(), &QUrl::isLocalFile)) {
        return std::ranges::all_of(data.urls(), isPictureFile);
    }
    // A browser adds the picture's address as text.
    return data.hasImage() &&
           (data.hasUrls() || data.text().trimmed().isEmpty() || data.text().startsWith("http"));
}

bool addToSlide(LessonDocument& lesson, const QMimeData& data, std::optional<int> position) {
    const bool hasFiles = std::ranges::any_of(data.urls(), &QUrl::isLocalFile);
    const bool isWords =
        !hasFiles && Range{1, maxPastedLength}.contains(QStringView(data.text()).trimmed().size());
    if (!lesson.slide() || (!isWords && !holdsPictures(data))) {
        return false;
    }
    if (hasFiles) {
        addPictures(lesson, mapToList<QStringList>(data.urls(), &QUrl::toLocalFile), position);
    } else if (holdsPictures(data)) {
        addPicture(lesson, data.imageData().value<QImage>(), position);
    } else {
        lesson.changeSlide([&](Slide& slide) { insertParagraph(slide, excerptIn(data), position); });
    }
    return true;
}

} // namespace stepboard
