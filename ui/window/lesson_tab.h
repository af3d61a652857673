#pragma once

#include "ui/lesson/lesson.h"
#include "ui/window/tab.h"

class QComboBox;
class QToolButton;

namespace stepboard {

class SlideEditor;

/// An open lesson. The current slide is a live document: changing that leaves the slide as it is, until
/// `keepView`, or until the lesson is saved with its input changed.
class LessonTab final : public Tab {
    Q_OBJECT

public:
    LessonTab(Lesson lesson, QString path);
    ~LessonTab() override { history_.disconnect(); }

    const Lesson& lesson() const { return lesson_; }
    int current() const { return current_; }
    void showSlide(int index);

    /// Undoable. Consecutive changes to the same non-empty `what` of a slide are one.
    void change(const QString& what, const std::function<void(Lesson&)>& apply);
    /// After the current one.
    void addSlide(const Slide& slide);
    void moveSlide(int places);
    void deleteSlide();
    void keepView();
    void setActivity(bool plays, const QString& question);
    void setEditing(bool editing);
    bool isEditing() const { return editing_; }
    QUndoStack& history() override;
    void markUnsaved() { history_.resetClean(); }

    QString title() const override;
    QString path() const override { return path_; }
    bool isModified() const override { return !history_.isClean() || hasChangedInput(); }
    Outcome<> save(const QString& path) override;
    QString suggestedName() const override;
    Draft draft() const override;
    void rebuild() override;
    void setPanels(PanelsShown panels) override;
    void setStaging(const FigureView::Staging& staging) override;
    void focusInput() override;
    void advance(int direction) override;

private:
    class Change;

    void makeControls();
    void refresh();
    void startActivity();
    /// The current slide with the input and view that it has now, unless that input is broken.
    std::optional<Slide> slideOnShow() const;
    bool hasChangedInput() const { return !lesson_.slides.empty() && document().isModified(); }

    Lesson lesson_;
    QString path_;
    int current_ = 0;
    bool editing_ = false;
    bool activityPending_ = false;
    QUndoStack history_;
    PanelsShown panels_;
    FigureView::Staging staging_;
    QWidget* bar_ = nullptr;
    QWidget* notice_ = nullptr;
    QComboBox* picker_ = nullptr;
    QToolButton* editButton_ = nullptr;
    QWidget* emptyHint_ = nullptr;
    SlideEditor* editor_ = nullptr;
};

/// The page's present view, and its question or game if it is in one.
std::optional<Slide> slideOf(DocumentPage& page);

} // namespace stepboard
