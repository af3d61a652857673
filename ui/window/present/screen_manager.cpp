#include "ui/window/present/screen_manager.h"

#include "ui/widgets/present/present_widgets.h"
#include "ui/window/main_window.h"
#include "ui/window/present/control_strip.h"

#include <QGuiApplication>
#include <QScreen>

namespace stepboard {
namespace {

void fillScreen(QWidget& window, QScreen& screen) {
    window.setWindowState(Qt::WindowNoState);
    window.setScreen(&screen);
    window.setGeometry(screen.geometry());
    window.showFullScreen();
}

/// Hides a widget now and deletes it later, since it may be emitting a signal.
void dispose(QWidget* widget) {
    if (widget) {
        widget->parent()->removeEventFilter(widget);
        widget->hide();
        widget->setObjectName(QString());
        widget->deleteLater();
    }
}

} // namespace

ScreenManager::ScreenManager(MainWindow& window) : window_(window), screens_(QGuiApplication::screens()) {
    connect(qApp, &QGuiApplication::screenAdded, this, [this](QScreen* screen) {
        screens_ << screen;
        arrange();
    });
    connect(qApp, &QGuiApplication::screenRemoved, this, [this](QScreen* screen) {
        screens_.removeAll(screen);
        arrange();
    });
}

void ScreenManager::destroyWidgets() {
    disposeWidgets();
    qDeleteAll(window_.findChildren<FigureView*>(Qt::FindDirectChildrenOnly));
}

void ScreenManager::disposeWidgets() {
    dispose(std::exchange(strip_, nullptr));
    dispose(std::exchange(console_, nullptr));
    dispose(std::exchange(overview_, nullptr));
    dispose(std::exchange(audience_, nullptr));
    audienceScreen_ = nullptr;
}

void ScreenManager::restoreWindow() {
    disposeWidgets();
    if (const std::optional<SavedWindowState> before = std::exchange(savedState_, std::nullopt)) {
        window_.setWindowState(before->state);
        if (std::exchange(hasMoved_, false)) {
            window_.restoreGeometry(before->geometry);
        }
    }
    window_.workspace().presentation().setAudienceSize({});
}

void ScreenManager::arrange() {
    Presentation& presentation = window_.workspace().presentation();
    if (!presentation.document() || screens_.isEmpty()) {
        restoreWindow();
        return;
    }
    if (!savedState_) {
        savedState_ = {window_.windowState(), window_.saveGeometry(), window_.screen()};
        teacherScreen_ = window_.screen();
        window_.setWindowState(window_.windowState() | Qt::WindowFullScreen);
        window_.view()->setFocus();
    }
    placeWindows();
    updateOverview();

    presentation.setAudienceSize(audienceScreen_ ? audienceScreen_->size() : QSize());
}

void ScreenManager::placeWindows() {
    Presentation& presentation = window_.workspace().presentation();
    QScreen* teacher = screens_.contains(savedState_->screen) ? savedState_->screen : screens_.front();
    // A mirrored screen does not count as a second screen.
    const auto second = std::ranges::find_if(
        screens_, [&](const QScreen* screen) { return !screen->geometry().intersects(teacher->geometry()); });
    QScreen* audience = second == screens_.end() ? nullptr : *second;
    if (audience && presentation.switches().swapsScreens) {
        std::swap(teacher, audience);
    }
    if (!strip_ || (audience != nullptr) != (audience_ != nullptr)) {
        disposeWidgets();
        makeWidgets(*presentation.document(), audience != nullptr);
    }
    if (std::exchange(teacherScreen_, teacher) != teacher) {
        hasMoved_ = true;
        fillScreen(window_, *teacher);
    }
    if (std::exchange(audienceScreen_, audience) != audience && audience) {
        fillScreen(*audience_, *audience);
        console_->setFixedWidth(teacher->size().width() * 3 / 10);
        window_.activateWindow();
    }
}

void ScreenManager::makeWidgets(SceneDocument& document, bool hasAudience) {
    Presentation& presentation = window_.workspace().presentation();
    strip_ = addControlStrip(*window_.centralWidget(), document, presentation, window_.commands());
    if (!hasAudience) {
        return;
    }
    console_ = makePresenterConsole(document, window_.workspace().lesson(), presentation);
    window_.addAtSide(console_);
    audience_ = new FigureView(document, presentation, FigureView::Role::Audience);
    audience_->setParent(&window_, Qt::Window);
    audience_->setObjectName("audience");
    audience_->setWindowTitle("Stepboard");
    audience_->setAttribute(Qt::WA_ShowWithoutActivating);
    audience_->addActions(window_.actions());
    audience_->installEventFilter(this);
    // The audience's screen may be a touch screen, so it needs the tool too. The view has made its new tool
    // by the time that this is called.
    const auto shareTool = [figure = audience_.get(), view = window_.view()] {
        figure->setTool(&view->tool());
    };
    connect(&document.viewer(), &Viewer::toolChanged, audience_, shareTool);
    shareTool();
    addControlStrip(*audience_, document, presentation, window_.commands());
}

void ScreenManager::updateOverview() {
    Presentation& presentation = window_.workspace().presentation();
    LessonDocument* lesson = window_.workspace().lesson();
    const bool isWanted = lesson && presentation.switches().overlay == Presentation::Overlay::Overview;
    if (isWanted && !overview_) {
        overview_ = addSlideOverview(window_.view()->figure(), *lesson, presentation);
    } else if (!isWanted && overview_) {
        dispose(std::exchange(overview_, nullptr));
        window_.view()->setFocus();
    }
}

bool ScreenManager::eventFilter(QObject* watched, QEvent* event) {
    if (watched == audience_ && event->type() == QEvent::Close) {
        window_.workspace().presentation().present(nullptr);
    }
    return false;
}

} // namespace stepboard
