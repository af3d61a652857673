#pragma once

#include <QMenu>

#include <functional>
#include <optional>

namespace stepboard {

using Condition = std::function<bool()>;

/// Owns the window's actions. Each has conditions for being enabled and checked, so no other code has to set
/// those states. `refresh` evaluates them, and runs by itself only after a command and before a menu with
/// commands opens.
class Commands : public QObject {
public:
    /// The shortcuts work in `window` even while its menu bar is hidden.
    explicit Commands(QWidget* window) : QObject(window), window_(window) {}

    /// Returns the action with this id, or null.
    QAction* find(const QString& id) const { return findChild<QAction*>(id); }
    /// Updates whether each action is enabled and checked.
    void refresh() const;
    /// Disables the current entries of all dynamic menus. They refer to a tab, which may close while a menu
    /// is open.
    void disableDynamicMenus() const;

private:
    friend class MenuBuilder;

    QWidget* window_;
    QList<QMenu*> dynamicMenus_;
    std::vector<std::tuple<QAction*, Condition, Condition>> actions_; ///< Action, is enabled, is checked.
};

/// Adds commands to a menu.
class MenuBuilder {
public:
    /// Makes a builder that adds to `menu` and registers its commands in `commands`. They are enabled only
    /// while `enabled` returns true, or always if it is empty.
    MenuBuilder(Commands& commands, QMenu* menu, Condition enabled = {})
        : commands_(commands), menu_(menu), enabled_(std::move(enabled)) {}

    /// Returns a builder for the same menu whose commands are enabled only while `enabled` is true. That
    /// replaces this builder's condition.
    MenuBuilder enabledWhen(Condition enabled) const { return {commands_, menu_, std::move(enabled)}; }
    /// Returns a builder whose commands have a shortcut but no menu entry, as for a command's second key. It
    /// has no menu, so it must not be used to add a separator or a submenu.
    MenuBuilder shortcutOnly() const { return {commands_, nullptr, enabled_}; }

    /// Adds a command that calls `run`. `id` is its name for `Commands::find`, and an & in `text` marks the
    /// mnemonic. With `checked` it is checkable. `checked` is called only while the command is enabled, and a
    /// disabled command is unchecked.
    void add(const QString& id, const QString& text, const QList<QKeySequence>& keys,
             std::function<void()> run, const Condition& checked = {}) const;
    void addSeparator() const { menu_->addSeparator(); }
    /// Adds a submenu, and returns it for the caller to fill directly.
    QMenu* addQtMenu(const QString& id, const QString& text) const;
    /// Adds a submenu, and returns a builder for it with the same condition.
    MenuBuilder addMenu(const QString& id, const QString& text) const {
        return {commands_, addQtMenu(id, text), enabled_};
    }
    /// Adds a submenu that `fill` fills each time that it opens. While this builder's condition is false, or
    /// if `fill` adds nothing, it shows only "None".
    void addDynamicMenu(const QString& id, const QString& text, std::function<void(QMenu&)> fill) const;

private:
    Commands& commands_;
    QMenu* menu_;
    Condition enabled_;
};

/// Adds an entry that is not registered in `Commands`, as in a dynamic menu. It is checkable if `checked` has
/// a value. An & in `text` is shown as it is, and does not mark a mnemonic.
void addChoice(QMenu& menu, const QString& text, std::optional<bool> checked,
               const std::function<void()>& run);

} // namespace stepboard
