#include "ui/window/main_window.h"

#include "ui/base/preferences.h"
#include "ui/base/text.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/lesson/lesson_view.h"
#include "ui/widgets/lesson/slide_clipboard.h"
#include "ui/widgets/program/program_view.h"
#include "ui/window/home_page.h"
#include "ui/window/menus/menus.h"
#include "ui/window/saved_bar.h"
#include "ui/window/tab_strip.h"
#include "ui/window/tool_row.h"

#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QTabBar>

namespace stepboard {
namespace {

/// Returns whether the focused control needs this key, which is otherwise a shortcut of the timeline.
bool keepsKey(const QWidget* focus, const QKeyEvent& event) {
    static const QList keys{Qt::Key_Space, Qt::Key_Left, Qt::Key_Right, Qt::Key_Up,
                            Qt::Key_Down,  Qt::Key_Home, Qt::Key_End};
    const bool isControl =
        qobject_cast<const QAbstractButton*>(focus) || qobject_cast<const QComboBox*>(focus) ||
        qobject_cast<const QAbstractSlider*>(focus) || qobject_cast<const QAbstractItemView*>(focus) ||
        qobject_cast<const QAbstractSpinBox*>(focus) || qobject_cast<const QTabBar*>(focus);
    return isControl && event.modifiers() == Qt::NoModifier &&
           keys.contains(static_cast<Qt::Key>(event.key()));
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), toast_(named(lineLabel({}, QPalette::Window), "toast")) {
    toast_->setParent(this);
    toast_->setBackgroundRole(QPalette::WindowText);
    toast_->setAutoFillBackground(true);
    toast_->setMargin(6);
    toast_->setAttribute(Qt::WA_TransparentForMouseEvents);
    toast_->hide();
    toastTimer_.setSingleShot(true);
    connect(&toastTimer_, &QTimer::timeout, toast_, &QWidget::hide);

    setAcceptDrops(true);
    setMinimumSize(640, 420);
    if (!restoreGeometry(preferences::geometry.get())) {
        resize(QSize(1440, 880).boundedTo(screen()->availableSize() * 0.93));
    }
    rebuild();
    connect(&workspace, &Workspace::reported, this, &MainWindow::showToast);
    // Queued, because it deletes the menu from which the language was chosen.
    connect(
        &Appearance::instance(), &Appearance::languageChanged, this,
        [this] {
            workspace_.retranslate();
            rebuild();
        },
        Qt::QueuedConnection);
}

void MainWindow::destroyWidgets() {
    if (tabs_) {
        workspace_.disconnect(tabs_); // A field may still commit its text as it is destroyed.
        workspace_.disconnect(tabStrip_);
        screenManager_.destroyWidgets();
        delete takeCentralWidget();
    }
}

void MainWindow::rebuild() {
    destroyWidgets();
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    delete std::exchange(commands_, new Commands(this));
    buildMenus(*this);
    tabs_ = new Tabs(workspace_, makeHomePage(*this));
    tabStrip_ = new TabStrip(workspace_, menuBar()->findChild<QMenu*>("open-tabs"));
    tools_ = new ToolRow(workspace_, *commands_, *menuBar());
    draftFailure_ = wrappingLabel();
    row_ = rowOf({tabs_}, 0);
    setCentralWidget(
        withLayout(columnOf({tabStrip_, tools_, noticeBar("drafts-failing", draftFailure_), {row_, 1}}, 0)));
    centralWidget()->show();

    // These connections end with the tabs. They are made after the tabs' own, so the current document has its
    // view when they run.
    const auto refreshing = [this] { refresh(); };
    const auto arranging = [this] { arrange(); };
    connect(&workspace_, &Workspace::currentChanged, tabs_, refreshing);
    connect(&workspace_, &Workspace::documentChanged, tabs_, refreshing);
    connect(&workspace_, &Workspace::removed, tabs_, refreshing);
    connect(&workspace_, &Workspace::removed, commands_, &Commands::disableDynamicMenus);
    connect(&workspace_, &Workspace::layoutChanged, tabs_, arranging);
    connect(&workspace_.autosave(), &Autosave::failureChanged, tabs_, arranging);
    connect(tabStrip_, &TabStrip::closeRequested, &files_, &FileActions::close);
    tabs_->currentWidget()->setFocus();
    arrange();
}

void MainWindow::refresh() {
    const Document* document = workspace_.current();
    // Qt reads `[*]` in a title as its own placeholder, unless it is doubled.
    setWindowTitle(document ? document->title().replace("[*]", "[*][*]") + "[*] – Stepboard"
                            : QString("Stepboard[*]"));
    setWindowModified(document && document->hasUnsavedWork());
    tools_->setVisible(document && !isPresenting());
    tools_->refresh();
    commands_->refresh();
}

void MainWindow::arrange() {
    const bool presenting = isPresenting();
    const QString& failure = workspace_.autosave().failure();
    menuBar()->setVisible(!presenting);
    tabStrip_->setVisible(!presenting);
    draftFailure_->setText(
        fill(Text::tr("Save your work: a recovery copy could not be written. %1"), failure));
    draftFailure_->parentWidget()->setVisible(!failure.isEmpty() && !presenting);
    screenManager_.arrange();
    refresh();
}

ProgramView* MainWindow::programView() const {
    return dynamic_cast<ProgramView*>(tabs_->currentWidget());
}

LessonView* MainWindow::lessonView() const {
    return dynamic_cast<LessonView*>(view());
}

bool MainWindow::takeData(const QMimeData& pasted) {
    return (workspace_.lesson() && !isPresenting() && addToSlide(*workspace_.lesson(), pasted)) ||
           files_.open(pasted);
}

void MainWindow::addAtSide(QWidget* widget) {
    row_->addWidget(widget);
}

void MainWindow::showSaved(const QStringList& files) {
    delete savedBar_;
    savedBar_ = makeSavedBar(files);
    auto* column = static_cast<QBoxLayout*>(centralWidget()->layout());
    column->insertWidget(column->indexOf(tools_) + 1, savedBar_);
    savedBar_->setVisible(!isPresenting());
    connect(&workspace_, &Workspace::currentChanged, savedBar_, &QWidget::hide);
    connect(&workspace_, &Workspace::layoutChanged, savedBar_, &QWidget::hide);
}

void MainWindow::showToast(const QString& text) {
    toast_->setText(toast_->fontMetrics().elidedText(text, Qt::ElideMiddle, width() - 60));
    toast_->adjustSize();
    // The end of the menu bar is the one place where it hides nothing.
    toast_->move(width() - toast_->width() - 4, 2);
    toast_->raise();
    toast_->show();
    toastTimer_.start(3500);
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        keepsKey(focusWidget(), *static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    workspace_.presentation().present(nullptr);
    event->setAccepted(files_.mayQuit());
    preferences::geometry.set(saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText() || event->mimeData()->hasImage()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(takeData(*event->mimeData()));
}

} // namespace stepboard
