#pragma once

#include "ui/document/content.h"
#include "ui/widgets/controls/icons.h"

#include <QWidget>

class QMenu;
class QTabBar;
class QToolButton;

namespace stepboard {

class Document;
class Workspace;

/// The tabs at the top of the window: the home tab, and one for each open document.
class TabStrip : public QWidget {
    Q_OBJECT

public:
    /// `allTabs` is a menu that lists the documents. A button offers it when their tabs do not all fit.
    TabStrip(Workspace& workspace, QMenu* allTabs);

Q_SIGNALS:
    void closeRequested(stepboard::Document* document);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { refreshOverflow(); }

private:
    void refresh();
    void refreshTab(Document* document);
    void refreshOverflow();

    Workspace& workspace_;
    QToolButton* home_;
    /// It ends in one hidden tab, which is the current one while the home page is shown.
    QTabBar* bar_;
    QToolButton* overflow_;
};

/// Returns the title, followed by a dot if the document has unsaved work.
QString withModifiedMark(const QString& title, const Document& document);
Icon iconOf(ContentKind kind);

} // namespace stepboard
