#pragma once

#include "ui/document/lesson_document.h"
#include "ui/lesson/slide_words.h"

class QMimeData;

// Copies, pastes and drops slides, words and pictures. Slow work runs on a worker, so it may end after the
// function returns, and an error becomes a notice of the lesson.
namespace stepboard {

/// The most characters that are pasted on a slide. A longer text is an input, and no words for a slide.
inline constexpr int maxPastedLength = 20'000;

/// Copies the current slide, with its ink, to the clipboard. There must be a current slide.
void copySlide(LessonDocument& lesson);
bool clipboardHoldsSlide();
/// Inserts the clipboard's slide, if it holds one, after the current slide.
void pasteSlide(LessonDocument& lesson);

/// Returns new clipboard data with the excerpt's text, and with its pictures for another slide or lesson.
QMimeData* mimeDataOf(const WordsExcerpt& excerpt);
/// Returns the excerpt that `mimeDataOf` stored, or else the data's text as markup.
WordsExcerpt excerptIn(const QMimeData& data);

/// Returns whether the data is a picture, or only picture files. A spreadsheet's cells count as text,
/// although they come with a picture of themselves.
bool holdsPictures(const QMimeData& data);
/// Adds the pictures, or else the words, to the current slide as `insertParagraph` does. Returns false if
/// there is no slide, or if the data is neither, such as a file of another kind or a very long text.
bool addToSlide(LessonDocument& lesson, const QMimeData& data, std::optional<int> position = {});

} // namespace stepboard
