#pragma once

#include "ui/widgets/editor/figure_view.h"
#include "ui/widgets/lesson/slide_fields.h"
#include "ui/widgets/lesson/words_edit.h"

namespace stepboard {

/// Lets the user type on the slide itself. It lies over the figure, shows where an empty title or empty words
/// go, and opens a field there on a click. A click on a table opens its grid, and one on a picture its menu.
/// It does nothing while the lesson is presented.
class SlideTextEditor : public QWidget {
    Q_OBJECT

public:
    /// `figure` owns it.
    SlideTextEditor(SlideFields& fields, FigureView& figure);

    /// Opens the field for the title. Enter there goes on to the words.
    void editTitle();
    /// Returns the field for the words, or null unless it is open.
    WordsEdit* openWords() const { return words_->isVisible() ? words_ : nullptr; }

Q_SIGNALS:
    /// An option of the slide's vote is to be edited. It counts from 0.
    void optionClicked(int option);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns where the title and the words are, in pixels. Both are empty unless they can be edited.
    PageRegions regions() const;
    void editWordsAt(std::optional<QPointF> point);
    void showPictureMenu(const FormattedText& text, const TextBlock& picture, QPoint at);
    void open(QWidget* field);
    void placeFields();
    bool filterFigure(const QEvent& event);
    bool filterField(QWidget& field, QEvent& event);

    LessonDocument& lesson_;
    FigureView& figure_;
    QLineEdit* title_;
    WordsEdit* words_;
    int editedSlide_ = 0; ///< The id of the slide for which a field was opened.
};

} // namespace stepboard
