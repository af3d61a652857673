#pragma once

#include "ui/document/document.h"

namespace stepboard {

/// An open class: its students with their programs, the results, and the teacher's scores and comments.
/// Nothing runs until `check` is called. Undo takes back the teacher's changes, and never a result.
class MarksDocument final : public Document {
    Q_OBJECT

public:
    MarksDocument();

    QString title() const override;
    QString suggestedFileName() const override;
    QString pathToSave(const QString& typed) const override;
    Content content() const override { return marks_; }

    const Marks& marks() const { return marks_; }
    /// Changes the marks as one step of undo, unless that changes nothing. Consecutive changes with the same
    /// `mergeKey`, other than an empty one, are undone together.
    void change(const std::function<void(Marks&)>& apply, const QString& mergeKey = {});
    /// Changes a student's identity, standing or choice of program in that way.
    void changeStudent(int id, const std::function<void(Student&)>& apply);
    /// Sets a student's score. None takes the adjustment back.
    void setScore(int id, std::optional<int> score);
    void setComment(int id, const QString& comment);
    /// Changes the problem or the limits, which stops the checking. Results hold only for the settings that
    /// they were made with.
    void setForm(const CheckForm& form);

    /// Reads a folder or a zip on a worker, takes in what is new there, and checks every program that has no
    /// result. If that cannot be read, it says so in a notice, and checks the programs that it holds.
    void check(const QString& origin);
    /// Stops checking, and keeps the results so far.
    void stop();
    const Worker& checker() const { return checker_; }
    /// Returns the worker that prints or saves the feedback.
    Worker& writer() { return writer_; }

    /// Returns the selected student, or null.
    const Student* selected() const { return marks_.find(selectedId_); }
    void select(int id);
    /// Selects the next row that has a question for the teacher, if there is one. It goes round at the end.
    void selectNextQuestion();
    /// Returns the picture of what went wrong in that student's program. It is empty until a worker has made
    /// it.
    const Sheet& picture() const { return picture_; }

Q_SIGNALS:
    /// Another student is selected, or `picture` has changed.
    void selectionChanged();

private:
    class Change;

    void initContent(const Content& content) override;
    void replaceContent(const Content& content) override;
    /// Shows these marks, with all the results that are known.
    void setMarks(Marks marks);
    void takeIn(const QString& origin, const std::vector<Submission>& files);
    void checkHeldPrograms();
    void addResult(const QByteArray& key, const MarkPtr& mark);
    void selectFirstToLookAt();
    void updatePicture();

    Marks marks_;
    int selectedId_ = 0;
    MarkPtr pictured_;
    Sheet picture_;
    Worker checker_;
    Worker writer_;
    Worker pictureWorker_;
};

} // namespace stepboard
