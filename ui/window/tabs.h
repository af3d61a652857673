#pragma once

#include "ui/widgets/editor/document_view.h"

#include <QHash>
#include <QStackedWidget>

namespace stepboard {

/// Shows the current document's view, or the home page. A view is made when it is first shown.
class Tabs : public QStackedWidget {
public:
    /// `home` is shown while there is no current document.
    Tabs(Workspace& workspace, QWidget* home);

    /// Returns the view of the current input or lesson, or null in any other tab.
    DocumentView* view() const { return dynamic_cast<DocumentView*>(views_.value(workspace_.current())); }

private:
    void showCurrent();
    QWidget* makeCurrentView() const;

    Workspace& workspace_;
    QWidget* home_;
    QHash<const Document*, QWidget*> views_;
};

} // namespace stepboard
