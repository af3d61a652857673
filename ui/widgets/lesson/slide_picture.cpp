#include "ui/widgets/lesson/slide_picture.h"

#include "ui/base/preferences.h"
#include "ui/base/text.h"
#include "ui/export/formats.h"
#include "ui/lesson/slide_words.h"

#include <QFileDialog>
#include <QImageReader>

namespace stepboard {
namespace {

/// Encodes a picture, scaled down if it is larger than a projector needs.
QByteArray bytesForSlide(const QImage& image, bool isPhoto) {
    constexpr QSize largest(1600, 1600);
    const QSize size =
        image.size().scaled(largest.boundedTo(image.size()), Qt::KeepAspectRatio).expandedTo({1, 1});
    return encodeImage(image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
                       isPhoto ? "jpeg" : "png");
}

Outcome<QByteArrayList> readPictures(const QStringList& paths) {
    QByteArrayList pictures;
    for (const QString& path : paths) {
        QImageReader reader(path);
        reader.setAutoTransform(true);
        const bool isPhoto = reader.format() == "jpeg";
        const QImage image = reader.read();
        if (image.isNull()) {
            return fileError(path, {fill(Text::tr("cannot be read: %1"), reader.errorString())});
        }
        pictures << bytesForSlide(image, isPhoto);
    }
    return pictures;
}

/// Adds the pictures that `make` returns to the slide that is current now.
void addWhenMade(LessonDocument& lesson, std::function<Outcome<QByteArrayList>()> make,
                 std::optional<int> position) {
    const auto add = [&lesson, position, id = lesson.slide()->id](const Outcome<QByteArrayList>& pictures) {
        if (!pictures) {
            lesson.setNotices({pictures.error().message});
        } else if (std::ranges::count(lesson.lesson().slides, id, &Slide::id) > 0) {
            lesson.change([&](Lesson& changed) {
                Slide& slide = *std::ranges::find(changed.slides, id, &Slide::id);
                QStringList markup;
                for (const QByteArray& bytes : *pictures) {
                    markup << adoptPictures(slide, excerptOfPicture(bytes));
                }
                insertParagraph(slide, {markup.join("\n\n")}, position);
            });
        }
    };
    Worker::runOnce(
        &lesson, [make = std::move(make)](const Progress&) { return make(); }, add);
}

} // namespace

void addPicture(LessonDocument& lesson, const QImage& image, std::optional<int> position) {
    const auto encode = [image]() -> Outcome<QByteArrayList> {
        if (image.isNull()) {
            return Failure{Text::tr("the pasted picture cannot be read")};
        }
        return QByteArrayList{bytesForSlide(image, false)};
    };
    addWhenMade(lesson, encode, position);
}

void addPictures(LessonDocument& lesson, const QStringList& paths, std::optional<int> position) {
    addWhenMade(
        lesson, [paths] { return readPictures(paths); }, position);
}

void askForPictures(QWidget* parent, LessonDocument& lesson, std::optional<int> position) {
    auto* dialog = new QFileDialog(parent, Text::tr("Picture"), fileDialogFolder(),
                                   Text::tr("Pictures (*.png *.jpg *.jpeg *.gif *.bmp);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, &lesson,
                     [&lesson, position](const QStringList& paths) {
                         if (lesson.slide()) {
                             addPictures(lesson, paths, position);
                         }
                     });
    dialog->open();
}

} // namespace stepboard
