#pragma once

#include "ui/document/program_document.h"

#include <QPlainTextEdit>

namespace stepboard {

/// Edits a program's source, with colours, line numbers and indenting. It lights the line that the replay has
/// just run, and shows errors on their lines.
class SourceEditor : public QPlainTextEdit {
public:
    explicit SourceEditor(ProgramDocument& program);

    /// Selects the next place that has this text, going round at the ends. Returns whether there is one.
    bool findNext(const QString& text, bool backwards);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QString exactText() const;
    void storeText();
    void showText();
    void markLines();
    void paintNumbers();
    void startNewLine();
    void shiftLines(bool deeper);
    /// Calls `visit` with each line that is in sight, and its rectangle in the viewport.
    void forEachVisibleLine(const std::function<void(const QTextBlock&, const QRectF&)>& visit) const;

    ProgramDocument& program_;
    QWidget* numbers_ = new QWidget(this);
    std::vector<FailureCause> errors_;
    bool replayIsCurrent_ = false;
    bool isShowing_ = false;
    int gesture_ = 0;
    int gestureLine_ = -1; ///< Typing is undone a line at a time.
};

} // namespace stepboard
