#include "ui/window/tabs.h"

#include "ui/widgets/lesson/lesson_view.h"
#include "ui/widgets/marks/marks_widgets.h"
#include "ui/widgets/program/program_view.h"

namespace stepboard {

Tabs::Tabs(Workspace& workspace, QWidget* home) : workspace_(workspace), home_(home) {
    addWidget(home);
    connect(&workspace, &Workspace::currentChanged, this, &Tabs::showCurrent);
    connect(&workspace, &Workspace::removed, this, [this](const Document* document) {
        if (QWidget* gone = views_.take(document)) {
            removeWidget(gone);
            gone->deleteLater();
        }
    });
    showCurrent();
}

QWidget* Tabs::makeCurrentView() const {
    if (workspace_.marks()) {
        return makeMarksView(*workspace_.marks(), workspace_);
    }
    if (workspace_.program()) {
        return new ProgramView(*workspace_.program(), workspace_);
    }
    return workspace_.lesson() ? new LessonView(*workspace_.lesson(), workspace_)
                               : makeInputView(*workspace_.sceneDocument(), workspace_);
}

void Tabs::showCurrent() {
    const Document* document = workspace_.current();
    if (document && !views_.contains(document)) {
        addWidget(views_[document] = makeCurrentView());
    }
    setCurrentWidget(views_.value(document, home_));
    currentWidget()->setFocus();
}

} // namespace stepboard
