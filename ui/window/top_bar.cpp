#include "ui/window/top_bar.h"

#include "ui/base/text.h"
#include "ui/widgets/controls/controls.h"
#include "ui/window/menus/commands.h"

#include <QMenu>
#include <QTabBar>

namespace stepboard {
namespace {

constexpr int margin = 12;

} // namespace

TopBar::TopBar(QTabBar* tabs, const Commands& commands, const QWidget& menuBar)
    : tabs_(tabs), list_(menuButton("open-tabs-button", {}, menuBar.findChild<QMenu*>("open-tabs"))),
      buttons_(rowOf({})), both_(rowOf({{buttons_, 1}}, 0)) {
    list_->setToolTip(Text::tr("Open tabs"));
    buttons_->setContentsMargins(0, 0, 0, 8);
    QBoxLayout* tabRow = rowOf({tabs_, list_});
    tabRow->setAlignment(tabs_, Qt::AlignBottom);
    both_->setContentsMargins(margin, 2, margin, 0);
    both_->addLayout(tabRow);
    withLayout(columnOf({both_, hairline()}, 0), {}, this);
    setMinimumWidth(1);
    addButtons(commands, menuBar);
}

void TopBar::addButtons(const Commands& commands, const QWidget& menuBar) {
    const auto addAction = [&](const QString& id, const QString& text) {
        QAction* action = commands.find(id);
        action->setIconText(text);
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(keys.isEmpty() ? text : fill("%1 (%2)", text, keys));
        QToolButton* button = textButton(id + "-button", text);
        button->setDefaultAction(action);
        buttons_->addWidget(button);
    };
    const auto addMenu = [&](const QString& id, const QString& text) {
        buttons_->addWidget(menuButton(id + "-button", text, menuBar.findChild<QMenu*>(id)));
    };
    addAction("open", Text::tr("Open"));
    addMenu("examples", Text::tr("Examples"));
    addAction("generate", Text::tr("Generate"));
    addAction("export", Text::tr("Export"));
    buttons_->addSpacing(10);
    addMenu("layers", Text::tr("Layers"));
    addAction("edit-tool", Text::tr("Edit"));
    addAction("predict-tool", Text::tr("Quiz"));
    addAction("play-tool", Text::tr("Play", "the game"));
    addAction("present", Text::tr("Present"));
    buttons_->addStretch(1);
}

void TopBar::arrange() {
    const int area = width() - 2 * margin;
    const int needed = tabs_->sizeHint().width();
    const bool beside = buttons_->sizeHint().width() + margin + needed <= area;
    both_->setDirection(beside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    list_->setText(formatThousands(tabs_->count()));
    list_->setVisible(needed > area);
}

} // namespace stepboard
