#include "ui/window/tab_strip.h"

#include "ui/base/text.h"
#include "ui/document/workspace.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/controls/icon_button.h"

#include <QTabBar>

namespace stepboard {

QString withModifiedMark(const QString& title, const Document& document) {
    return document.hasUnsavedWork() ? title + " •" : title;
}

Icon iconOf(ContentKind kind) {
    return std::array{Icon::Input, Icon::Lesson, Icon::Program, Icon::Class}[static_cast<int>(kind)];
}

TabStrip::TabStrip(Workspace& workspace, QMenu* allTabs)
    : workspace_(workspace),
      home_(new IconButton("home-button", Icon::Home, Text::tr("Home"), IconButton::Look::Tab)),
      bar_(named(new QTabBar, "tabs", Text::tr("Open tabs"))),
      overflow_(new IconButton("open-tabs-button", Icon::None, Text::tr("Open tabs"))) {
    setBackgroundRole(QPalette::Midlight);
    setAutoFillBackground(true);
    withLayout(rowOf({home_, bar_, nullptr, overflow_}, 2), {8, 0, 8, 0}, this);
    home_->setToolTip(home_->text());
    home_->setCheckable(true);
    overflow_->setToolTip(overflow_->text());
    overflow_->setMenu(allTabs);
    bar_->setTabVisible(bar_->addTab(QString()), false);
    bar_->setTabsClosable(true);
    bar_->setMovable(true);
    bar_->setExpanding(false);
    bar_->setDrawBase(false);
    bar_->setIconSize({18, 18});
    bar_->setFocusPolicy(Qt::TabFocus);

    connect(home_, &QToolButton::clicked, this, [this] {
        workspace_.activate(nullptr);
        refresh(); // A click on the selected tab must not deselect it.
    });
    connect(bar_, &QTabBar::currentChanged, this,
            [&workspace](int index) { workspace.activate(workspace.documents().value(index)); });
    connect(bar_, &QTabBar::tabMoved, &workspace, &Workspace::move);
    connect(bar_, &QTabBar::tabCloseRequested, this,
            [this](int index) { Q_EMIT closeRequested(workspace_.documents().at(index)); });
    connect(&workspace, &Workspace::added, this, &TabStrip::refresh);
    connect(&workspace, &Workspace::removed, this, &TabStrip::refresh);
    connect(&workspace, &Workspace::currentChanged, this, &TabStrip::refresh);
    connect(&workspace, &Workspace::documentChanged, this, &TabStrip::refreshTab);
    refresh();
}

void TabStrip::refresh() {
    const QSignalBlocker quiet(bar_);
    const QList<Document*>& documents = workspace_.documents();
    while (bar_->count() - 1 < documents.size()) {
        bar_->insertTab(bar_->count() - 1, QString());
    }
    while (bar_->count() - 1 > documents.size()) {
        bar_->removeTab(bar_->count() - 2);
    }
    for (int index = 0; index < documents.size(); ++index) {
        bar_->setTabIcon(index, toQIcon(iconOf(documents[index]->file().kind())));
        refreshTab(documents[index]);
    }
    const Document* current = workspace_.current();
    bar_->setCurrentIndex(static_cast<int>(current ? documents.indexOf(current) : documents.size()));
    bar_->setVisible(!documents.isEmpty());
    home_->setChecked(current == nullptr);
    refreshOverflow();
}

void TabStrip::refreshTab(Document* document) {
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

void TabStrip::refreshOverflow() {
    overflow_->setText(formatThousands(workspace_.documents().size()));
    overflow_->setVisible(bar_->sizeHint().width() > width() - 2 * home_->sizeHint().width());
}

} // namespace stepboard
