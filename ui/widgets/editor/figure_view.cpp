#include "ui/widgets/editor/figure_view.h"

#include "ui/base/text.h"
#include "ui/files/messages.h"
#include "ui/files/no_case.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/present/overlay_pages.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace stepboard {
namespace {

/// The minimum scale. In a small window the layout gets tighter, so that the text stays readable.
constexpr double smallestScale = 0.8;

} // namespace

FigureView::FigureView(SceneDocument& document, Presentation& presentation, Role role)
    : document_(document), presentation_(presentation), role_(role) {
    setObjectName("figure");
    setAccessibleName(Text::tr("Figure"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 160);
    repaintTimer_.setSingleShot(true);
    repaintTimer_.setInterval(25);
    announceTimer_.setSingleShot(true);
    announceTimer_.setInterval(100);
    connect(&repaintTimer_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&announceTimer_, &QTimer::timeout, this, &FigureView::announce);
    connect(&document, &SceneDocument::pageChanged, this, [this] {
        update();
        announceTimer_.start();
    });
    installEventFilter(&pointer_);
    connect(&presentation, &Presentation::changed, this, &FigureView::followPresentation);
    connect(&document.viewer(), &Viewer::sceneChanged, this, &FigureView::followPresentation);
    followPresentation();
    announce();
}

void FigureView::followPresentation() {
    const ProblemUi* problem = document_.problem();
    overlay_.reset();
    if (switches().overlay == Presentation::Overlay::Keys && role_ == Role::Teacher) {
        overlay_ = keysPage();
    } else if (switches().overlay == Presentation::Overlay::Rules && problem) {
        overlay_ = rulesPage(*problem);
    } else if (switches().overlay == Presentation::Overlay::End) {
        overlay_ = closingPage();
    }
    pointer_.endStroke();
    setCursor(switches().usesInk() ? Qt::CrossCursor : Qt::ArrowCursor);
    update();
}

FigurePtr FigureView::page() const {
    return overlay_ ? overlay_ : document_.page();
}

ViewState FigureView::shownView() const {
    ViewState view = overlay_ ? ViewState{} : document_.pageView();
    if (isPresented()) {
        view.parts.code = switches().showsCode || !view.hiddenMistake.empty();
        view.parts.answerButton = false;
    }
    return view;
}

QSize FigureView::pageSize() const {
    if (document_.isSlidePreview()) {
        return QSize(16, 9).scaled(size(), Qt::KeepAspectRatio);
    }
    const QSize audience = presentation_.audienceSize();
    if (role_ == Role::Audience) {
        return withoutStrip(size());
    }
    return isPresented() && audience.isValid() ? withoutStrip(audience).scaled(size(), Qt::KeepAspectRatio)
                                               : size();
}

double FigureView::scale() const {
    if (isPresented()) {
        // The strip and a tool's bar make the picture smaller, but not its text.
        const QSize audience = presentation_.audienceSize();
        return audience.isValid() ? figureScale(audience) * pageSize().width() / audience.width()
                                  : figureScale(window()->size());
    }
    if (document_.isSlidePreview() || document_.pageText().sideText) {
        return figureScale(pageSize());
    }
    return std::max(figureScale(size()), std::min({smallestScale, width() / 560.0, height() / 520.0}));
}

Pick FigureView::pickAt(QPointF position) const {
    return document_.hasPage() && !isCovered() ? page()->pick(area(), position / scale(), shownView())
                                               : Pick{};
}

std::optional<Viewport> FigureView::viewportAt(QPointF position) const {
    return document_.scene() ? page()->viewport(area(), position / scale(), shownView()) : std::nullopt;
}

QPointF FigureView::positionOf(Cell cell) const {
    const auto viewport = viewportAt({});
    return viewport ? viewport->map(cell) * scale() : QPointF();
}

QString FigureView::tooltipAt(QPointF position) const {
    const Pick pick = pickAt(position);
    return pick.part == Pick::Part::Cell && switches().pointer == Presentation::Pointer::Select
               ? document_.scene()->tooltip(pick.cell, document_.view())
               : QString();
}

void FigureView::zoomAt(double factor, QPointF position) {
    if (const auto viewport = viewportAt(position)) {
        document_.setCamera(viewport->zoomed(factor, position / scale()));
    }
}

void FigureView::zoomBy(double factor) {
    if (const auto viewport = viewportAt({})) {
        const std::optional<Cell> selection = document_.view().selection;
        const bool onSelection = selection && viewport->visibleCells().contains(*selection);
        zoomAt(factor, (onSelection ? viewport->map(*selection) : viewport->plot().center()) * scale());
    }
}

void FigureView::toggleFollowing() {
    if (const auto viewport = viewportAt({})) {
        const bool follows = !document_.view().camera.follows;
        Camera camera = follows && !viewport->isZoomed() ? viewport->centredOn({}) : viewport->camera();
        camera.follows = follows;
        document_.setCamera(camera);
    }
}

void FigureView::goTo(Cell cell) {
    if (const auto viewport = viewportAt({})) {
        document_.setCamera(viewport->centredOn(cell));
    }
}

/// Lets a screen reader read the caption, once the picture has stopped moving.
void FigureView::announce() {
    setAccessibleDescription(document_.scene() ? captionOf(*document_.scene(), document_.view())
                                               : messageWithoutScene());
}

QString FigureView::messageWithoutScene() const {
    if (document_.hasPage()) {
        return document_.pageText().title;
    }
    if (!document_.hasText() && !document_.isLoading()) {
        return Text::tr("This lesson has no slides. Press Ctrl+M to add one.");
    }
    if (document_.solver().state() == Solver::State::Cancelled) {
        return Text::tr("Cancelled.");
    }
    if (document_.isBusy() || !document_.solver().error()) {
        return {};
    }
    if (document_.text()->empty()) {
        return document_.needsSingleCase() ? Text::tr("Type or paste an input under Figure, on the right.")
                                           : Text::tr("Type or paste an input on the left.");
    }
    QString message =
        describeDiagnostic(*document_.solver().error(), *document_.solver().parsed()).withLine();
    if (!document_.needsSingleCase()) {
        message +=
            '\n' + Text::tr("If you can see a case in it, select that and choose Edit → Read the Selection.");
    }
    if (isUnknownLayout(*document_.solver().parsed())) {
        message += "\n\n" + expectedLayouts(problemNamedIn(document_.title(), *document_.text()));
    }
    return message;
}

bool FigureView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && tool_ &&
        tool_->takesKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainTooltip(tooltipAt(help->pos())), this);
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(1 + gesture->value(), gesture->position());
        }
        return true;
    }
    return QWidget::event(event);
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (switches().blank) {
        painter.fillRect(rect(), Qt::black);
        return;
    }
    const FigurePtr shown = page();
    if (!shown || pageSize() != size()) {
        painter.fillRect(rect(), shown ? currentTheme().panel : currentTheme().background);
    }
    if (shown &&
        !stepboard::render(painter, pageSize(), *shown, shownView(), currentTheme(),
                           {.medium = Medium::Screen,
                            .scale = scale(),
                            .textOptions = {isPresented() ? metrics::labelSize : metrics::minFontSize}})) {
        repaintTimer_.start();
    }
    paintOverlays(painter);
}

void FigureView::paintOverlays(QPainter& painter) const {
    const Theme& theme = currentTheme();
    Canvas canvas(painter, theme, scale(), Medium::Screen);
    if (!document_.hasPage()) {
        canvas.paragraph(area().adjusted(50, 50, -50, -50), messageWithoutScene(),
                         {metrics::captionSize, theme.muted});
    } else if (document_.scene() && document_.solver().isStale()) {
        QColor veil = theme.background;
        veil.setAlphaF(0.55F);
        canvas.box(area(), veil);
        const QString text = Text::tr("Outdated: showing the last valid input");
        const TextStyle type{metrics::labelSize, theme.background, FontFace::Bold};
        const QRectF caption = area().adjusted(0, area().height() - 66, 0, 0);
        canvas.box(caption, theme.background);
        QRectF pill(0, 0, textWidth(text, type) + 40, 38);
        pill.moveCenter(caption.center());
        canvas.box(pill, theme.red.strong, pill.height() / 2);
        canvas.text(pill, text, type);
    } else if (document_.solver().state() == Solver::State::Broken && !isCovered()) {
        canvas.text(area().adjusted(6, area().height() - 24, 0, 0),
                    Text::tr("The picture is left out, as this slide's input has an error."),
                    {metrics::labelSize, theme.red.strong}, Qt::AlignLeft);
    }
    if (switches().spotlight && pointer_.position()) {
        QColor glow = theme.orange.full;
        glow.setAlphaF(0.25F);
        canvas.disc(*pointer_.position() / scale(), 30, glow, roundPen(theme.red.full, 3));
    }
}

void FigureView::keyPressEvent(QKeyEvent* event) {
    if (tool_ && document_.hasPage() && tool_->takesKey(*event)) {
        if (!isCovered()) {
            tool_->pressKey(*event);
        }
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace stepboard
