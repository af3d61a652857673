#include "ui/document/marks_document.h"

#include "ui/files/saving.h"
#include "ui/marks/grading.h"
#include "ui/marks/marks_file.h"
#include "ui/marks/marks_text.h"
#include "ui/marks/students.h"
#include "ui/problems/problems.h"

#include <QCoreApplication>
#include <QPointer>

namespace stepboard {

/// One step of undo, which holds the marks as they are on its other side.
class MarksDocument::Change final : public QUndoCommand {
public:
    Change(MarksDocument& document, Marks after, QString mergeKey)
        : document_(document), other_(std::move(after)), mergeKey_(std::move(mergeKey)),
          selectedId_(document.selectedId_) {}

    void redo() override {
        document_.setMarks(std::exchange(other_, document_.marks_));
        if (document_.marks_.find(selectedId_)) {
            document_.select(selectedId_);
        }
    }
    void undo() override { redo(); }
    int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* next) override {
        return static_cast<const Change*>(next)->mergeKey_ == mergeKey_;
    }

private:
    MarksDocument& document_;
    Marks other_;
    QString mergeKey_;
    int selectedId_;
};

MarksDocument::MarksDocument() : Document(ContentKind::Marks), marks_{.form = {problemUis().front()}} {
    connect(&checker_, &Worker::busyChanged, this, &Document::statusChanged);
    connect(&writer_, &Worker::busyChanged, this, &Document::statusChanged);
    connect(this, &Document::contentChanged, this, &MarksDocument::updatePicture);
}

QString MarksDocument::title() const {
    return file().path().isEmpty() ? marks_.name : QFileInfo(file().path()).completeBaseName();
}

QString MarksDocument::suggestedFileName() const {
    return safeFileName(title()) + marksExtension;
}

QString MarksDocument::pathToSave(const QString& typed) const {
    return isMarksPath(typed) ? typed : typed + marksExtension;
}

void MarksDocument::initContent(const Content& content) {
    setMarks(std::get<Marks>(content));
    selectFirstToLookAt();
}

void MarksDocument::replaceContent(const Content& content) {
    history().push(new Change(*this, std::get<Marks>(content), {}));
    selectFirstToLookAt();
}

void MarksDocument::setMarks(Marks marks) {
    marks.form.isConfined = marks_.form.isConfined;
    if (marks.form != marks_.form) {
        checker_.cancel();
    }
    for (const auto& [key, mark] : marks_.results.asKeyValueRange()) {
        if (mark->error.isEmpty() || !marks.results.contains(key)) {
            marks.results[key] = mark;
        }
    }
    marks_ = std::move(marks);
}

void MarksDocument::change(const std::function<void(Marks&)>& apply, const QString& mergeKey) {
    Marks changed = marks_;
    apply(changed);
    if (changed.students != marks_.students || changed.form != marks_.form ||
        changed.origin != marks_.origin) {
        history().push(new Change(*this, std::move(changed), mergeKey));
    }
}

void MarksDocument::changeStudent(int id, const std::function<void(Student&)>& apply) {
    change([&](Marks& marks) {
        if (Student* student = marks.find(id)) {
            apply(*student);
            settleStudents(marks);
        }
    });
}

void MarksDocument::setScore(int id, std::optional<int> score) {
    const auto apply = [=](Marks& marks) {
        Student& student = *marks.find(id);
        student.adjustedScore = score;
        student.hasOutdatedEdits = false;
    };
    change(apply, fill("score %1", id));
}

void MarksDocument::setComment(int id, const QString& comment) {
    const auto apply = [&](Marks& marks) {
        Student& student = *marks.find(id);
        student.comment = comment;
        student.hasOutdatedEdits = student.hasOutdatedEdits && student.adjustedScore;
    };
    change(apply, fill("comment %1", id));
}

void MarksDocument::setForm(const CheckForm& form) {
    marks_.form.isConfined = form.isConfined; // The user's consent is never saved, so it is no edit.
    change([&](Marks& marks) {
        if (std::exchange(marks.form, form).problem != form.problem) {
            settleStudents(marks);
        }
    });
}

void MarksDocument::check(const QString& origin) {
    setNotices({});
    checker_.start([origin](const Progress& progress) { return readSubmissions(origin, progress); },
                   [this, origin](const Outcome<std::vector<Submission>>& files) {
                       if (files) {
                           takeIn(origin, *files);
                       } else {
                           addNotice(fill(Text::tr("no new work was taken in. %1"), files.error().message));
                       }
                       checkHeldPrograms();
                   });
}

void MarksDocument::takeIn(const QString& origin, const std::vector<Submission>& files) {
    constexpr int mostNamed = 12;
    QSet<std::pair<int, QByteArray>> known;
    for (const Student& student : marks_.students) {
        for (const Submission& file : student.files) {
            known.insert({student.id, file.fingerprint});
        }
    }
    change([&](Marks& marks) { takeSubmissions(marks, origin, files); });
    QStringList labels;
    for (const Student& student : marks_.students) {
        const auto isNew = [&](const Submission& file) {
            return !known.contains({student.id, file.fingerprint});
        };
        labels += student.isInClass() && std::ranges::any_of(student.files, isNew)
                      ? QStringList(student.label())
                      : QStringList();
    }
    if (!labels.isEmpty()) {
        addNotice(fill(Text::tr("new or changed work came from %1"),
                       labels.mid(0, mostNamed).join(", ") + (labels.size() > mostNamed ? ", …" : "")));
    }
}

void MarksDocument::checkHeldPrograms() {
    if (uncheckedProgramsOf(marks_).empty()) {
        addNotice(Text::tr("every program has been checked already"));
        return;
    }
    const auto deliver = [self = QPointer(this)](const QByteArray& key, const MarkPtr& mark) {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [=] {
            if (self) {
                self->addResult(key, mark);
            }
        });
    };
    checker_.start(
        [marks = marks_, deliver](const Progress& progress) -> Outcome<> {
            checkWhatChanged(marks, defaultJobCount(), progress, deliver);
            return Done{};
        },
        [this](const Outcome<>& /*outcome*/) { selectFirstToLookAt(); });
}

void MarksDocument::addResult(const QByteArray& key, const MarkPtr& mark) {
    marks_.results[key] = mark;
    noteChangeWithoutUndo();
}

void MarksDocument::stop() {
    checker_.cancel();
}

void MarksDocument::select(int id) {
    if (std::exchange(selectedId_, id) != id) {
        updatePicture();
        Q_EMIT selectionChanged();
    }
}

void MarksDocument::selectNextQuestion() {
    const std::vector<Student>& students = marks_.students;
    const std::size_t first = selected() ? selected() - students.data() + 1 : 0;
    for (std::size_t step = 0; step < students.size(); ++step) {
        if (const Student& student = students[(first + step) % students.size()];
            !questionAbout(student).isEmpty()) {
            select(student.id);
            return;
        }
    }
}

void MarksDocument::selectFirstToLookAt() {
    const auto first = std::ranges::find_if(marks_.students, [this](const Student& student) {
        return student.isInClass() &&
               marks_.checkedScoreOf(student).value_or(Student::maxScore) < Student::maxScore;
    });
    if (!selected() && first != marks_.students.end()) {
        select(first->id);
    }
}

void MarksDocument::updatePicture() {
    const Submission* program = selected() ? selected()->counted() : nullptr;
    const MarkPtr mark = program ? marks_.results.value(marks_.resultKey(*program)) : nullptr;
    if (std::exchange(pictured_, mark) == mark) {
        return;
    }
    picture_ = {};
    pictureWorker_.cancel();
    if (mark) {
        pictureWorker_.start(
            [mark, source = program->source, rules = marks_.form.rules](const Progress& progress) {
                return Outcome<Sheet>(mark->picture(source, rules, progress));
            },
            [this](const Outcome<Sheet>& sheet) {
                picture_ = sheet ? *sheet : Sheet{};
                Q_EMIT selectionChanged();
            });
    }
}

} // namespace stepboard
