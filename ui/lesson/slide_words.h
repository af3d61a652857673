#pragma once

#include "ui/lesson/lesson.h"

// Edits to the markup of a slide's words. Each works on the text in the current language.
namespace stepboard {

/// A piece of a slide's words with the pictures that it shows, as it is copied, pasted or dropped.
struct WordsExcerpt {
    QString markup;
    PictureFiles pictures{};
};

/// Returns this markup, with those of the slide's pictures that it names.
WordsExcerpt excerptOf(const Slide& slide, const QString& markup);
/// Returns an excerpt that shows only this PNG or JPEG file.
WordsExcerpt excerptOfPicture(const QByteArray& bytes);
/// Stores the excerpt's pictures in the slide, and returns its markup with the names that they got there.
QString adoptPictures(Slide& slide, const WordsExcerpt& excerpt);
/// Inserts an excerpt as a paragraph of its own, after the line that holds the character `position`. With no
/// position, it goes at the end.
void insertParagraph(Slide& slide, const WordsExcerpt& excerpt, std::optional<int> position = {});

/// The cells of a table as markup, by row. The first row is the header.
using TableCells = std::vector<QStringList>;

/// Returns the markup of a table, without the empty rows and columns at its ends. `rules` are the cells of
/// the line below the header, such as `--:`; a column that has none is aligned left.
QString tableMarkup(TableCells cells, const QStringList& rules = {});
/// Returns the cells of text that was copied from a spreadsheet, or none if it is some other text.
TableCells cellsOfSpreadsheetText(const QString& text);
/// Returns pasted text as markup: a table if it was copied from a spreadsheet, and otherwise the text itself.
QString markupOfPastedText(const QString& text);

/// A table as it stands in a text.
struct TableInText {
    Range lines; ///< From 0.
    TableCells cells{};
    QStringList rules{};
};
/// Returns the table to which this line of the markup belongs, if any.
std::optional<TableInText> tableAtLine(const QString& markup, int line);

} // namespace stepboard
