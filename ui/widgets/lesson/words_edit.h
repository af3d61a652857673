#pragma once

#include "ui/document/lesson_document.h"

#include <QPlainTextEdit>
#include <QTextDocumentFragment>

namespace stepboard {

/// Edits the markup of a slide's words. It colours the markup, underlines a formula's unknown commands,
/// continues lists, and carries pictures along with the text that is copied. Bind it with `SlideFields`.
class WordsEdit : public QPlainTextEdit {
public:
    explicit WordsEdit(LessonDocument& lesson);

    /// Puts `before` and `after` around the selection, or takes them away if they are there. With no
    /// selection, the cursor goes between them.
    void toggleAround(const QString& before, const QString& after);
    /// Makes the selected lines the items of a list, or plain lines if they all are items.
    void toggleList();
    /// Makes the selection a link, and selects the place of its address.
    void insertLink();
    /// Makes the selection a formula. With no selection, it adds a large one below the line, and selects its
    /// text.
    void insertFormula();
    /// Inserts TeX at the cursor, between dollar signs unless it is in a formula. The cursor goes into its
    /// first
    /// `{}`.
    void insertTex(const QString& tex);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;
    bool canInsertFromMimeData(const QMimeData* source) const override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    /// Replaces the selection, and then selects `length` characters from `start` in the new text.
    void replaceSelection(const QString& text, qsizetype start, qsizetype length = 0);
    QString selectedMarkup() const { return textCursor().selection().toPlainText(); }
    bool continueList();

    LessonDocument& lesson_;
};

} // namespace stepboard
