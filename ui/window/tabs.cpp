#include "ui/window/tabs.h"

#include "ui/widgets/lesson/lesson_view.h"

namespace stepboard {

Tabs::Tabs(Workspace& workspace, QWidget* home) : workspace_(workspace), home_(home) {
    addWidget(home);
    connect(&workspace, &Workspace::currentChanged, this, &Tabs::showCurrent);
    connect(&workspace, &Workspace::removed, this, [this](const Document* document) {
        if (DocumentView* gone = views_.take(document)) {
            removeWidget(gone);
            gone->deleteLater();
        }
    });
    showCurrent();
}

void Tabs::showCurrent() {
    if (SceneDocument* document = workspace_.sceneDocument(); document && !view()) {
        views_[document] = workspace_.lesson() ? new LessonView(*workspace_.lesson(), workspace_)
                                               : makeInputView(*document, workspace_);
        addWidget(view());
    }
    setCurrentWidget(view() ? view() : home_);
    currentWidget()->setFocus();
}

} // namespace stepboard
