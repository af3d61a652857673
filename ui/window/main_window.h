#pragma once

#include "ui/window/file_actions.h"
#include "ui/window/menus/commands.h"
#include "ui/window/present/screen_manager.h"
#include "ui/window/tabs.h"

#include <QMainWindow>
#include <QTimer>

class QBoxLayout;
class QLabel;

namespace stepboard {

class LessonView;
class ProgramView;
class TabStrip;
class ToolRow;

/// The main window, which shows a workspace and connects the menus and the toolbar to it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override { destroyWidgets(); }

    Workspace& workspace() const { return workspace_; }
    FileActions& files() { return files_; }
    /// Returns the window's commands. `rebuild` replaces this object and all its actions, so do not keep
    /// them.
    Commands& commands() const { return *commands_; }
    /// Returns the view of the current input or lesson, or null in any other tab.
    DocumentView* view() const { return tabs_->view(); }
    /// Returns the current view if it is that of a lesson, and otherwise null.
    LessonView* lessonView() const;
    /// Returns the current view if it is that of a program, and otherwise null.
    ProgramView* programView() const;
    bool isPresenting() const { return workspace_.presentation().document() != nullptr; }

    /// Destroys and recreates the widgets, as after a change of language. The workspace holds all the state,
    /// so nothing is lost.
    void rebuild();
    /// Pastes or drops data: on the current slide if it has a place there, and otherwise as something to
    /// open. Returns false if it is neither.
    bool takeData(const QMimeData& pasted);
    /// Adds a widget at the right edge of the window, which then owns it. `rebuild` deletes the widget and
    /// does not add it again.
    void addAtSide(QWidget* widget);
    /// Shows a short message for a few seconds.
    void showToast(const QString& text);
    /// Offers to open the files that an export has written, until the tab or the layout changes.
    void showSaved(const QStringList& files);

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void destroyWidgets();
    void refresh();
    void arrange();

    Workspace& workspace_;
    FileActions files_{this, workspace_};
    Commands* commands_ = nullptr;
    Tabs* tabs_ = nullptr;
    TabStrip* tabStrip_ = nullptr;
    ToolRow* tools_ = nullptr;
    QPointer<QWidget> savedBar_;
    QLabel* draftFailure_ = nullptr;
    QLabel* toast_;
    QTimer toastTimer_;
    QBoxLayout* row_ = nullptr;
    ScreenManager screenManager_{*this};
};

} // namespace stepboard
