#pragma once

#include "ui/check/account.h"

#include <QPlainTextEdit>
#include <QTextEdit>

namespace stepboard {

/// Shows a check's report as text that can be selected and copied.
class AccountView : public QTextEdit {
public:
    AccountView();

    /// Shows these paragraphs. The verdict is green if `passed`, and otherwise red.
    void showAccount(std::vector<Paragraph> account, bool passed);

private:
    void write();

    std::vector<Paragraph> account_;
    bool passed_ = false;
};

/// Shows source code with line numbers, or what a program printed.
class SourceView : public QPlainTextEdit {
public:
    SourceView();

    /// Shows source code, highlights the `marked` lines, and scrolls to the first of them. Lines count from
    /// 1.
    void showSource(const QString& text, const QList<int>& marked);
    void showOutput(const QString& text);

private:
    void mark();

    QString text_;
    QList<int> marked_;
    bool isSource_ = false;
};

} // namespace stepboard
