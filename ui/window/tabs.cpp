#include "ui/window/tabs.h"

#include "ui/base/text.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/lesson/lesson_widgets.h"

#include <QTabBar>

namespace stepboard {

QString withModifiedMark(const QString& title, const Document& document) {
    return document.hasUnsavedWork() ? title + " •" : title;
}

Tabs::Tabs(Workspace& workspace, QWidget* welcome)
    : workspace_(workspace), welcome_(welcome),
      bar_(named(new QTabBar(this), "tabs", Text::tr("Open tabs"))) {
    addWidget(welcome);
    bar_->setTabsClosable(true);
    bar_->setMovable(true);
    bar_->setExpanding(false);
    bar_->setDrawBase(false);
    bar_->setFocusPolicy(Qt::TabFocus);
    connect(bar_, &QTabBar::currentChanged, this,
            [&workspace](int index) { workspace.activate(workspace.documents().at(index)); });
    connect(bar_, &QTabBar::tabMoved, &workspace, &Workspace::move);
    connect(bar_, &QTabBar::tabCloseRequested, this,
            [this](int index) { Q_EMIT closeRequested(workspace_.documents().at(index)); });

    connect(&workspace, &Workspace::added, this, &Tabs::refreshBar);
    connect(&workspace, &Workspace::documentChanged, this, &Tabs::updateLabel);
    connect(&workspace, &Workspace::currentChanged, this, &Tabs::showCurrent);
    connect(&workspace, &Workspace::removed, this, [this](const Document* document) {
        if (DocumentView* gone = views_.take(document)) {
            removeWidget(gone);
            gone->deleteLater();
        }
        refreshBar();
    });
    showCurrent();
}

void Tabs::showCurrent() {
    if (SceneDocument* document = workspace_.sceneDocument(); document && !view()) {
        views_[document] = workspace_.lesson() ? makeLessonView(*workspace_.lesson(), workspace_)
                                               : new DocumentView(*document, workspace_);
        addWidget(view());
    }
    setCurrentWidget(view() ? view() : welcome_);
    currentWidget()->setFocus();
    refreshBar();
}

void Tabs::refreshBar() {
    const QSignalBlocker quiet(bar_);
    const QList<Document*>& documents = workspace_.documents();
    while (bar_->count() < documents.size()) {
        bar_->addTab(QString());
    }
    while (bar_->count() > documents.size()) {
        bar_->removeTab(bar_->count() - 1);
    }
    std::ranges::for_each(documents, [this](Document* document) { updateLabel(document); });
    bar_->setCurrentIndex(static_cast<int>(documents.indexOf(workspace_.current())));
}

void Tabs::updateLabel(Document* document) {
    constexpr int widestLabel = 190;
    const auto index = static_cast<int>(workspace_.documents().indexOf(document));
    const QString text = withModifiedMark(
        escapeMnemonics(bar_->fontMetrics().elidedText(document->title(), Qt::ElideMiddle, widestLabel)),
        *document);
    if (bar_->tabText(index) != text) {
        bar_->setTabText(index, text);
    }
    const QString& path = document->file().path();
    bar_->setTabToolTip(index, plainTooltip(path.isEmpty() ? document->title() : displayPath(path)));
}

} // namespace stepboard
