#pragma once

#include "ui/widgets/controls/icon_button.h"
#include "ui/window/menus/commands.h"

class QBoxLayout;

namespace stepboard {

class CheckFormFields;
class Workspace;

/// The row of tools under the tabs. It shows only the tools that apply to the current tab, with Present or
/// Check as the main action. Each is a command or a menu of the menu bar.
class ToolRow : public QWidget {
public:
    ToolRow(Workspace& workspace, const Commands& commands, const QWidget& menuBar);

    /// Shows the tools that apply now. Where their texts do not fit, those at the left show only an icon.
    void refresh();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    struct Entry {
        IconButton* button;
        Condition applies;
    };

    void add(const QString& id, Icon icon, const QString& text, Condition applies,
             IconButton::Look look = IconButton::Look::Flat);

    const Workspace& workspace_;
    const Commands& commands_;
    const QWidget& menuBar_;
    QBoxLayout* row_;
    CheckFormFields* checkForm_;
    CheckFormFields* classForm_;
    std::vector<Entry> entries_;
};

} // namespace stepboard
