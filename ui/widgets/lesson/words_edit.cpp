#include "ui/widgets/lesson/words_edit.h"

#include "ui/base/text.h"
#include "ui/figure/inline_markup.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/lesson/slide_clipboard.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace stepboard {
namespace {

/// Matches the start of a list item. It captures the indent, and then a bullet, or a number and its sign.
const QRegularExpression& listItemStart() {
    static const QRegularExpression item(R"(\A( *)(?:([-*+])|(\d{1,6})([.)])) +)");
    return item;
}

bool isLinkKey(const QKeyEvent& event) {
    return event.keyCombination() == (Qt::CTRL | Qt::Key_K);
}

class MarkupColours final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

private:
    void highlightBlock(const QString& line) override {
        constexpr int longestLine = 2000;
        static const QRegularExpression markup(
            R"(\$\$?[^$]+\$\$?|`[^`]+`|!?\[[^\]]*\]\([^)]*\)|\*\*|^ *(?:[-*+]|#+|\d+[.)]) |^```.*|^\|[-:| ]+$|\|)");
        const QString start = line.left(longestLine);
        for (const QRegularExpressionMatch& match : markup.globalMatch(start)) {
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      currentTheme().blue.strong);
        }
        TextRuns runs;
        QStringList unknownCommands;
        appendInline(runs, start, {}, unknownCommands);
        QTextCharFormat unknown;
        unknown.setForeground(currentTheme().red.strong);
        unknown.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        for (const QString& command : std::as_const(unknownCommands)) {
            const QRegularExpression whole(QRegularExpression::escape(command) + "(?![A-Za-z])");
            for (const QRegularExpressionMatch& match : whole.globalMatch(start)) {
                setFormat(static_cast<int>(match.capturedStart()), countOf(command), unknown);
            }
        }
    }
};

} // namespace

WordsEdit::WordsEdit(LessonDocument& lesson) : lesson_(lesson) {
    auto* colours = new MarkupColours(document());
    connect(&Appearance::instance(), &Appearance::changed, colours, [this, colours] {
        const QSignalBlocker noEdit(this);
        colours->rehighlight();
    });
}

void WordsEdit::replaceSelection(const QString& text, qsizetype start, qsizetype length) {
    QTextCursor cursor = textCursor();
    const int first = cursor.selectionStart() + static_cast<int>(start);
    cursor.insertText(text);
    cursor.setPosition(first);
    cursor.setPosition(first + static_cast<int>(length), QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    setFocus();
}

void WordsEdit::toggleAround(const QString& before, const QString& after) {
    QTextCursor cursor = textCursor();
    const QString inner = selectedMarkup().trimmed();
    const int start = cursor.selectionStart() + static_cast<int>(selectedMarkup().indexOf(inner));
    const bool isOn =
        toPlainText().first(start).endsWith(before) && toPlainText().sliced(start).startsWith(inner + after);
    if (inner.isEmpty() && !isOn && toPlainText().sliced(start).startsWith(after)) {
        cursor.setPosition(start + countOf(after));
        setTextCursor(cursor);
        return;
    }
    cursor.setPosition(start - (isOn ? countOf(before) : 0));
    cursor.setPosition(start + countOf(inner) + (isOn ? countOf(after) : 0), QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    replaceSelection(isOn ? inner : before + inner + after, isOn ? 0 : before.size(), inner.size());
}

void WordsEdit::toggleCode() {
    const bool isBlock = selectedMarkup().trimmed().contains('\n');
    toggleAround(isBlock ? "```\n" : "`", isBlock ? "\n```" : "`");
}

void WordsEdit::toggleList() {
    QTextCursor cursor = textCursor();
    const int end = cursor.selectionEnd();
    cursor.setPosition(document()->findBlock(cursor.selectionStart()).position());
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    QStringList lines = selectedMarkup().split('\n');
    const bool areItems = lines.filter(listItemStart()).size() == lines.size();
    for (QString& line : lines) {
        line.remove(listItemStart()).prepend(areItems ? "" : "- ");
    }
    replaceSelection(lines.join('\n'), lines.join('\n').size());
}

void WordsEdit::insertLink() {
    const QString address = "https://";
    const QString label = selectedMarkup();
    replaceSelection('[' + label + "](" + address + ')', label.isEmpty() ? 1 : label.size() + 3,
                     label.isEmpty() ? 0 : address.size());
}

void WordsEdit::insertFormula() {
    if (textCursor().hasSelection()) {
        toggleAround("$", "$");
        return;
    }
    const QString example = "O(N^2)";
    moveCursor(QTextCursor::EndOfBlock);
    const QString before = textCursor().block().text().isEmpty() ? "$$ " : "\n\n$$ ";
    replaceSelection(before + example + " $$", before.size(), example.size());
}

void WordsEdit::insertTex(const QString& tex) {
    const QString before =
        textCursor().block().text().first(textCursor().positionInBlock()).replace("$$", "$");
    const bool isInFormula = before.count('$') % 2 == 1;
    const QString text = isInFormula ? tex + (tex.back().isLetter() ? " " : "") : '$' + tex + '$';
    replaceSelection(text, text.contains("{}") ? text.indexOf("{}") + 1 : text.size());
}

bool WordsEdit::continueList() {
    QTextCursor cursor = textCursor();
    const QRegularExpressionMatch item = listItemStart().match(cursor.block().text());
    if (!item.hasMatch() || cursor.positionInBlock() < item.capturedLength()) {
        return false;
    }
    if (item.capturedLength() == cursor.block().text().size()) { // An empty item ends the list.
        cursor.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
        cursor.insertText("\n");
    } else {
        const QString number =
            item.hasCaptured(3) ? QString::number(item.captured(3).toInt() + 1) : QString();
        cursor.insertText('\n' + item.captured(1) + item.captured(2) + number + item.captured(4) + ' ');
    }
    setTextCursor(cursor);
    return true;
}

bool WordsEdit::indentItem(bool deeper) {
    QTextCursor cursor(textCursor().block());
    const QRegularExpressionMatch item = listItemStart().match(cursor.block().text());
    // One level is as deep as Tab goes, so that a second Tab still leaves the field.
    if (!item.hasMatch() || deeper == (item.capturedLength(1) > 0) || cursor.blockNumber() == 0) {
        return false;
    }
    cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor,
                        static_cast<int>(item.capturedLength(1)));
    cursor.insertText(deeper ? "    " : "");
    return true;
}

bool WordsEdit::focusNextPrevChild(bool next) {
    return (hasFocus() && indentItem(next)) || QPlainTextEdit::focusNextPrevChild(next);
}

bool WordsEdit::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        if (const auto& key = *static_cast<QKeyEvent*>(event);
            key.matches(QKeySequence::Bold) || isLinkKey(key)) {
            event->accept();
            return true;
        }
    }
    return QPlainTextEdit::event(event);
}

void WordsEdit::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Bold)) {
        toggleBold();
    } else if (isLinkKey(*event)) {
        insertLink();
    } else if (!event->matches(QKeySequence::InsertParagraphSeparator) || !continueList()) {
        QPlainTextEdit::keyPressEvent(event);
    }
}

QMimeData* WordsEdit::createMimeDataFromSelection() const {
    return mimeDataOf(excerptOf(lesson_.slide() ? *lesson_.slide() : Slide{}, selectedMarkup()));
}

bool WordsEdit::canInsertFromMimeData(const QMimeData* source) const {
    return source->hasText() || holdsPictures(*source);
}

void WordsEdit::insertFromMimeData(const QMimeData* source) {
    if (source->text().size() > maxPastedLength) {
        lesson_.setNotices(
            {fill(Text::tr("that text was not pasted: a slide takes up to %1 characters at a time"),
                  maxPastedLength)});
        return;
    }
    if (holdsPictures(*source) || !cellsOfSpreadsheetText(source->text()).empty()) {
        addToSlide(lesson_, *source, textCursor().position());
        Q_EMIT blockPasted();
        return;
    }
    const WordsExcerpt excerpt = excerptIn(*source);
    QString markup = excerpt.markup;
    if (!excerpt.pictures.isEmpty()) {
        // It has the merge key of typing, so that the pictures and their text are one step of undo.
        lesson_.changeSlide([&](Slide& slide) { markup = adoptPictures(slide, excerpt); }, objectName());
    }
    insertPlainText(markup);
    ensureCursorVisible();
}

} // namespace stepboard
