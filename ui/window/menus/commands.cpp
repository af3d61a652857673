#include "ui/window/menus/commands.h"

#include "ui/base/text.h"
#include "ui/widgets/controls/controls.h"

namespace stepboard {

void MenuBuilder::add(const QString& id, const QString& text, const QList<QKeySequence>& keys,
                      std::function<void()> run, const Condition& checked) const {
    auto* action = named(new QAction(text, &commands_), id);
    action->setShortcuts(keys);
    action->setCheckable(static_cast<bool>(checked));
    QObject::connect(action, &QAction::triggered, &commands_,
                     [&all = commands_, run = std::move(run), enabled = enabled_] {
                         if (!enabled || enabled()) {
                             run();
                         }
                         all.refresh();
                     });
    commands_.window_->addAction(action);
    if (menu_) {
        menu_->addAction(action);
        QObject::connect(menu_, &QMenu::aboutToShow, &commands_, &Commands::refresh, Qt::UniqueConnection);
    }
    commands_.actions_.emplace_back(action, enabled_, checked);
}

QMenu* MenuBuilder::addQtMenu(const QString& id, const QString& text) const {
    return named(menu_->addMenu(text), id);
}

void MenuBuilder::addDynamicMenu(const QString& id, const QString& text,
                                 std::function<void(QMenu&)> fill) const {
    QMenu* menu = commands_.dynamicMenus_.emplace_back(addQtMenu(id, text));
    QObject::connect(menu, &QMenu::aboutToShow, &commands_,
                     [menu, fill = std::move(fill), enabled = enabled_] {
                         menu->clear();
                         qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
                         if (!enabled || enabled()) {
                             fill(*menu);
                         }
                         if (menu->isEmpty()) {
                             menu->addAction(Text::tr("None"))->setEnabled(false);
                         }
                     });
}

void Commands::disableDynamicMenus() const {
    for (QMenu* menu : dynamicMenus_) {
        for (QAction* action : menu->findChildren<QAction*>()) {
            action->setEnabled(action == menu->menuAction());
        }
    }
}

void Commands::refresh() const {
    for (const auto& [action, enabled, checked] : actions_) {
        const bool isEnabled = !enabled || enabled();
        action->setEnabled(isEnabled);
        action->setChecked(isEnabled && checked && checked());
    }
}

void addChoice(QMenu& menu, const QString& text, std::optional<bool> checked,
               const std::function<void()>& run) {
    QAction* action = menu.addAction(escapeMnemonics(text), &menu, run);
    action->setCheckable(checked.has_value());
    action->setChecked(checked.value_or(false));
}

} // namespace stepboard
