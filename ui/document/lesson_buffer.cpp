#include "ui/document/lesson_buffer.h"

#include "ui/lesson/lesson_file.h"

#include <QFileInfo>

namespace stepboard {

/// Swaps in a whole lesson. Slides share their inputs, so a copy is cheap.
class LessonBuffer::Change final : public QUndoCommand {
public:
    Change(LessonBuffer& buffer, Lesson after, int slide, QString words)
        : buffer_(buffer), other_(std::move(after)), slide_(slide), words_(std::move(words)) {}

    void redo() override {
        std::swap(buffer_.lesson_, other_);
        if (std::exchange(done_, true)) {
            Q_EMIT buffer_.replaced(slide_, !words_.isEmpty());
        }
    }
    void undo() override { redo(); }
    int id() const override { return words_.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = *static_cast<const Change*>(command);
        return next.words_ == words_ && next.slide_ == slide_;
    }

private:
    LessonBuffer& buffer_;
    Lesson other_;
    int slide_;
    QString words_;
    bool done_ = false;
};

LessonBuffer::LessonBuffer(Lesson lesson, QString path)
    : lesson_(std::move(lesson)), path_(std::move(path)), stored_(lesson_) {
    connect(&history_, &QUndoStack::indexChanged, this, &LessonBuffer::changed);
    connect(&history_, &QUndoStack::cleanChanged, this, &LessonBuffer::changed);
    connect(&watch_, &FileWatch::touched, this, &LessonBuffer::reload);
    if (!path_.isEmpty()) {
        watch_.watch(path_);
    }
}

void LessonBuffer::change(int slide, const QString& words, const std::function<void(Lesson&)>& apply) {
    Lesson after = lesson_;
    apply(after);
    history_.push(new Change(*this, std::move(after), slide, words));
}

Outcome<> LessonBuffer::save(const QString& path) {
    const QString target = QFileInfo(path).absoluteFilePath();
    if (Outcome<> saved = saveLesson(lesson_, target); !saved) {
        return saved;
    }
    worker_.cancel();
    path_ = target;
    watch_.watch(path_);
    stored_ = lesson_;
    newer_.reset();
    missing_ = false;
    history_.setClean();
    Q_EMIT changed();
    return Done{};
}

void LessonBuffer::reload() {
    missing_ = !QFileInfo(path_).isFile();
    Q_EMIT changed();
    worker_.start(
        [path = path_, stored = stored_](const Progress&) -> std::optional<Lesson> {
            // A damaged file is perhaps half written, and saving refuses to replace it.
            const Outcome<Lesson> lesson = loadLesson(path);
            return lesson && toJson(*lesson) != toJson(stored) ? std::optional(*lesson) : std::nullopt;
        },
        [this](std::optional<Lesson> lesson) {
            newer_ = std::move(lesson);
            Q_EMIT changed();
        });
}

void LessonBuffer::resolveConflict(bool takeFile, int slide) {
    if (!newer_) {
        return;
    }
    stored_ = *std::exchange(newer_, std::nullopt);
    if (takeFile) {
        change(slide, {}, [this](Lesson& lesson) { lesson = stored_; });
        history_.setClean();
        Q_EMIT replaced(slide, false);
    } else {
        history_.resetClean();
    }
    Q_EMIT changed();
}

} // namespace stepboard
