#pragma once

#include "ui/widgets/editor/document_view.h"

class QLabel;

namespace stepboard {

class SlideFields;
class SlideTextEditor;
class WordsEdit;

/// The view of a lesson: the thumbnails, the current slide with its notes, and the forms that edit it. The
/// functions that insert something need a current slide.
class LessonView : public DocumentView {
public:
    LessonView(LessonDocument& lesson, Workspace& workspace);

    /// Adds a slide after the current one, and gives its title the keyboard.
    void addSlide(Slide slide);
    /// Opens the field for the current slide's title.
    void editTitle();
    void insertPicture();
    /// Opens the grid for a new table, or for the one that the cursor is in.
    void insertTable();
    void insertFormula();
    /// Shows the form for what the class does. A slide on which it does nothing gets a vote.
    void editQuestion();
    void focusInput() override;

protected:
    bool keepsFocus() const override;
    void arrange() override;

private:
    QWidget* makeInspector();
    void editOption(int option);
    void sizeSlide();
    void showUnknownCommands();
    /// Returns the position of the cursor in the words, or none unless they are being typed in.
    std::optional<int> cursorInWords() const;

    LessonDocument& lesson_;
    SlideFields* fields_;
    WordsEdit* words_;
    SlideTextEditor* onSlide_;
    QWidget* sidebar_;
    QWidget* inspector_;
    QWidget* notes_;
    QWidget* controls_;
    QLabel* warning_;
};

} // namespace stepboard
