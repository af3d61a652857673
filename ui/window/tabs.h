#pragma once

#include "ui/widgets/editor/document_view.h"

#include <QHash>
#include <QStackedWidget>

class QTabBar;

namespace stepboard {

/// Keeps a tab for each open document, and shows the current one's view. A view is made when it is first
/// shown.
class Tabs : public QStackedWidget {
    Q_OBJECT

public:
    /// `welcome` is shown while nothing is open.
    Tabs(Workspace& workspace, QWidget* welcome);

    /// Returns the tab bar, which the caller must add to a layout.
    QTabBar* bar() const { return bar_; }
    /// Returns the current document's view, or null if nothing is open.
    DocumentView* view() const { return views_.value(workspace_.current()); }

Q_SIGNALS:
    void closeRequested(stepboard::Document* document);

private:
    void showCurrent();
    void refreshBar();
    void updateLabel(Document* document);

    Workspace& workspace_;
    QWidget* welcome_;
    QTabBar* bar_;
    QHash<const Document*, DocumentView*> views_;
};

/// Returns the title, followed by a dot if the document has unsaved work.
QString withModifiedMark(const QString& title, const Document& document);

} // namespace stepboard
