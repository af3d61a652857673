#pragma once

#include "ui/document/lesson_document.h"

#include <QPlainTextEdit>
#include <QTextDocumentFragment>

namespace stepboard {

/// Edits the markup of a slide's words. It colours the markup, underlines a formula's unknown commands,
/// continues lists, and carries pictures along with the text that is copied. Bind it with `SlideFields`.
class WordsEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit WordsEdit(LessonDocument& lesson);

    void toggleBold() { toggleAround("**", "**"); }
    /// Makes the selection code, or a block of code if it has several lines.
    void toggleCode();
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

Q_SIGNALS:
    /// A picture or a table has been pasted, which is better seen than read as markup.
    void blockPasted();

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;
    bool canInsertFromMimeData(const QMimeData* source) const override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    /// Puts `before` and `after` around the selection, or takes them away if they are there. With no
    /// selection, the cursor goes between them, or past an `after` that it stands before.
    void toggleAround(const QString& before, const QString& after);
    /// Replaces the selection, and then selects `length` characters from `start` in the new text.
    void replaceSelection(const QString& text, qsizetype start, qsizetype length = 0);
    QString selectedMarkup() const { return textCursor().selection().toPlainText(); }
    // These return false, and do nothing, outside a list item.
    bool continueList();
    bool indentItem(bool deeper);

    LessonDocument& lesson_;
};

} // namespace stepboard
