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

    /// Returns the current document's view, or null on the home page.
    DocumentView* view() const { return views_.value(workspace_.current()); }

private:
    void showCurrent();

    Workspace& workspace_;
    QWidget* home_;
    QHash<const Document*, DocumentView*> views_;
};

} // namespace stepboard
