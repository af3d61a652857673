#pragma once

#include "tests/support/drafts.h"
#include "tests/support/scenes.h"
#include "ui/base/preferences.h"
#include "ui/run/confinement.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/editor/input_editor.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTest>

namespace stepboard::testing {

/// A main window for tests, with its own temporary folder and settings. Its functions act as a user would.
class Session {
public:
    Session() {
        prepare();
        restart();
        window->resize(1400, 850);
        focus();
    }

    /// Replaces the workspace and the window, as if the program had been started again.
    void restart() {
        window.reset();
        workspace = std::make_unique<Workspace>();
        window = std::make_unique<MainWindow>(*workspace);
        window->show();
        focus();
    }

    /// Waits for the drafts to be written, and restarts with them left behind, as after a crash.
    void crash() {
        settle();
        leaveOrphans(*workspace);
        restart();
    }

    /// Opens the offer to restore drafts, and accepts it.
    void restoreDrafts() const {
        window->files().offerToRestoreDrafts();
        find<QMessageBox>({})->buttons().front()->click();
        settle();
        focus();
    }

    void focus() const {
        window->activateWindow();
        QCoreApplication::processEvents();
    }

    /// Writes a file in the temporary folder, and returns its path.
    QString writeFile(const QString& name, const QByteArray& bytes) const {
        return writeTestFile(folder.filePath(name), bytes);
    }

    /// Writes an input file and opens it. Each slash in `slashed` stands for a line break.
    void open(const std::string& slashed, const QString& name = "input.txt") const {
        openFile(writeFile(name, bytesOf(slashed)));
    }

    /// Opens a file or a folder, and waits until it has been loaded and solved.
    void openFile(const QString& path, const OpenRequest& request = {}) const {
        workspace->open(path, request);
        settle();
    }

    SceneDocument& document() const { return *workspace->sceneDocument(); }
    Viewer& viewer() const { return document().viewer(); }
    LessonDocument& lesson() const { return dynamic_cast<LessonDocument&>(document()); }
    FigureView& figure() const { return window->view()->figure(); }
    QString path() const { return document().file().path(); }
    void setText(const std::string& text) const {
        document().replaceText(minimalEdit(*document().text(), text));
    }
    Step step() const { return document().view().position.step; }
    QString headline() const { return document().scene()->headline(); }
    QString caption() const { return captionOf(*document().scene(), document().view()); }
    QByteArray text() const { return QByteArray::fromStdString(*document().text()); }

    /// Returns the visible widget with this object name. It throws if there is none.
    template <typename Widget = QWidget>
    Widget* find(const QString& name) const {
        QCoreApplication::processEvents();
        for (Widget* widget : window->findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        throw std::runtime_error("nothing on screen is called " + name.toStdString());
    }

    /// Returns whether a widget with this object name is visible.
    bool isShown(const QString& name) const {
        QCoreApplication::processEvents();
        return std::ranges::any_of(window->findChildren<QWidget*>(name), &QWidget::isVisible);
    }

    /// Presses a key in the widget that has the focus.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(window->focusWidget() ? window->focusWidget() : window.get(), key, modifiers);
    }
    bool isEnabled(const QString& command) const { return window->commands().find(command)->isEnabled(); }
    /// Runs a command. It throws if that is disabled, where triggering would do nothing and hide a mistake.
    void trigger(const QString& command) const {
        if (!isEnabled(command)) {
            throw std::runtime_error("this command is disabled: " + command.toStdString());
        }
        window->commands().find(command)->trigger();
    }
    /// Runs a command, and waits for the work that it does on a worker.
    void triggerAndWait(const QString& command) const {
        trigger(command);
        settle();
    }
    void press(const QString& button) const { find<QAbstractButton>(button)->click(); }
    void click(Cell cell) const {
        QCoreApplication::processEvents();
        QTest::mouseClick(&figure(), Qt::LeftButton, {}, figure().positionOf(cell).toPoint());
    }
    /// Chooses an item of the combo box with this object name.
    void choose(const QString& box, int index) const {
        auto* combo = find<QComboBox>(box);
        combo->setCurrentIndex(index);
        Q_EMIT combo->activated(index);
    }

    /// Opens one of a lesson's forms by its tab.
    void showForm(SlideForm form) const {
        find<QTabBar>("slide-forms")->setCurrentIndex(static_cast<int>(form));
    }

    /// Returns the input editor, after giving it the focus and moving its cursor to this byte offset.
    InputEditor* editorAt(int offset) const {
        auto* editor = find<InputEditor>("editor");
        editor->setFocus();
        editor->goToOffset(offset);
        return editor;
    }

    /// Presses a button in the next message box, which may appear only after a worker has finished.
    static void answerNextMessageBox(QMessageBox::StandardButton button) {
        QTimer::singleShot(0, [button] {
            if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                box->button(button)->click();
            } else {
                answerNextMessageBox(button);
            }
        });
    }

    /// Enters this name in the file dialog that the next command opens.
    static void answerNextFileDialog(const QString& name) {
        QTimer::singleShot(0, [name] {
            auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            dialog->findChild<QAbstractItemView*>("listView")->clearSelection();
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(name);
            static_cast<QDialog*>(dialog)->accept();
        });
    }

    /// Closes the visible message box, and returns its text.
    QString takeMessage() const {
        QTest::qWait(10);
        auto* box = find<QMessageBox>({});
        QString words = box->text();
        box->close();
        focus();
        return words;
    }

    QTemporaryDir folder;
    std::unique_ptr<Workspace> workspace;
    std::unique_ptr<MainWindow> window;
    /// Windows has no sandbox, so there this agrees whenever the window asks whether to run a program.
    std::unique_ptr<QTimer> agreement = isUnix() ? nullptr : startAgreeing();

private:
    static std::unique_ptr<QTimer> startAgreeing() {
        auto timer = std::make_unique<QTimer>();
        timer->callOnTimeout([] {
            const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            if (box && (box->text().contains(risksWithoutSandbox(false)) ||
                        box->text().contains(risksWithoutSandbox(true)))) {
                box->button(QMessageBox::Yes)->click();
            }
        });
        timer->start(20);
        return timer;
    }

    void prepare() const {
        QStandardPaths::setTestModeEnabled(true);
        QCoreApplication::setOrganizationName("stepboard-tests");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.filePath("settings"));
        preferences::exportFolder.set(folder.path());
        preferences::lastFolder.set(folder.path());

        QDir(QFileInfo(draftFolder().path()).path()).removeRecursively();
        Appearance::instance().start("light", "en");
    }
};

} // namespace stepboard::testing
