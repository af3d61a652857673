#include "ui/widgets/lesson/slide_picture.h"

#include "ui/base/preferences.h"
#include "ui/base/text.h"

#include <QBuffer>
#include <QFileDialog>
#include <QImageReader>

namespace stepboard {
namespace {

/// Reads a picture and encodes it again, scaled down if it is larger than a projector needs.
Outcome<QByteArray> bytesForSlide(const QString& path) {
    constexpr QSize largest(1600, 1600);
    QImageReader reader(path);
    reader.setAutoTransform(true);
    const bool isPhoto = reader.format() == "jpeg";
    const QImage image = reader.read();
    if (image.isNull()) {
        return fileError(path, {fill(Text::tr("cannot be read: %1"), reader.errorString())});
    }
    QBuffer out;
    image.scaled(largest.boundedTo(image.size()), Qt::KeepAspectRatio, Qt::SmoothTransformation)
        .save(&out, isPhoto ? "jpeg" : "png");
    return out.data();
}

void embed(Slide& slide, const QByteArray& bytes) {
    const QString name = slide.addPicture(bytes);
    slide.bodyText.set((slide.bodyText.get() + "\n\n![](" + name + ')').trimmed());
}

} // namespace

void addPicture(LessonDocument& lesson, const QString& path) {
    Worker::runOnce(
        &lesson, [path](const Progress&) { return bytesForSlide(path); },
        [&lesson, id = lesson.slide()->id](const Outcome<QByteArray>& bytes) {
            if (!bytes) {
                lesson.setNotices({bytes.error().message});
            } else if (std::ranges::count(lesson.lesson().slides, id, &Slide::id) > 0) {
                lesson.change([&](Lesson& changed) {
                    embed(*std::ranges::find(changed.slides, id, &Slide::id), *bytes);
                });
            }
        });
}

void askForPicture(QWidget* parent, LessonDocument& lesson) {
    auto* dialog = new QFileDialog(parent, Text::tr("Picture…"), fileDialogFolder(),
                                   Text::tr("Pictures (*.png *.jpg *.jpeg *.gif *.bmp);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, &lesson, [&lesson](const QString& path) {
        if (lesson.slide()) {
            addPicture(lesson, path);
        }
    });
    dialog->open();
}

} // namespace stepboard
