#pragma once

#include "ui/widgets/lesson/slide_fields.h"

// The parts of a `LessonView`.
namespace stepboard {

class WordsEdit;

/// Makes the column of thumbnails, in which slides are chosen, moved, copied and deleted.
QWidget* makeSlideSidebar(LessonDocument& lesson);
/// Makes the card with the speaker notes and the planned minutes.
QWidget* makeNotesForm(SlideFields& fields);

/// Makes the form for the slide's title, words and layout. It takes ownership of `words`. Its buttons
/// format the text in the editor that `activeWords` returns.
QWidget* makeWordsForm(SlideFields& fields, WordsEdit* words, const std::function<WordsEdit&()>& activeWords);
/// Makes the form for the slide's problem, input, steps and visible parts. It takes ownership of
/// `inputPanel`.
QWidget* makeFigureForm(SlideFields& fields, QWidget* inputPanel);
/// Makes the form for what the class does on the slide: a vote, a question or a game.
QWidget* makeClassForm(SlideFields& fields);

/// Opens a grid in which to edit the table at that character of the current slide's words. If there is none,
/// it makes a new one, placed as by `insertParagraph`.
void showTableDialog(QWidget* parent, LessonDocument& lesson, std::optional<int> position);

} // namespace stepboard
