#include "ui/window/present/control_strip.h"

#include "ui/base/text.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"

#include <QGraphicsOpacityEffect>
#include <QMenu>
#include <QMouseEvent>
#include <QPropertyAnimation>
#include <QSlider>

namespace stepboard {
namespace {

constexpr int restMilliseconds = 2500;
constexpr int armingMilliseconds = 300;
/// The space below the strip, in figure units, so that it does not cover the caption.
constexpr double captionClearance = 100;

class ControlStrip final : public QFrame {
public:
    ControlStrip(FigureView& figure, SceneDocument& document, const Commands& commands, bool docked)
        : QFrame(&figure), figure_(figure), document_(document), commands_(commands), docked_(docked) {
        setObjectName("strip");
        setAttribute(Qt::WA_NoMousePropagation);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::ArrowCursor);
        setLayout(row_);
        addControls();

        auto* opacity = new QGraphicsOpacityEffect(this);
        opacity->setOpacity(1);
        setGraphicsEffect(opacity);
        fade_.setTargetObject(opacity);
        fade_.setPropertyName("opacity");
        fade_.setStartValue(1.0);
        fade_.setEndValue(0.0);
        rest_.setSingleShot(true);
        rest_.setInterval(restMilliseconds);
        connect(&rest_, &QTimer::timeout, this, &ControlStrip::fade);
        connect(&fade_, &QPropertyAnimation::finished, this, &QWidget::hide);
        connect(&document, &SceneDocument::pageChanged, this, &ControlStrip::refresh);
        figure.installEventFilter(this);
        refresh();
        place();
        setVisible(docked);
    }

private:
    void addButton(const QString& id, const QString& text) {
        QAction* action = commands_.find(id);
        QToolButton* button = textButton("strip-" + id, text, [this, action] {
            wake();
            action->trigger();
        });
        button->setFocusPolicy(Qt::NoFocus);
        button->setAccessibleName(action->iconText());
        button->setCheckable(action->isCheckable());
        const auto follow = [button, action] {
            button->setEnabled(action->isEnabled());
            button->setChecked(action->isChecked());
        };
        connect(action, &QAction::changed, button, follow);
        follow();
        row_->addWidget(button);
    }

    void addControls() {
        addButton("retreat", "←");
        row_->addWidget(counter_);
        addButton("advance", "→");
        addButton("play-pause", "▶");
        slider_->setFocusPolicy(Qt::NoFocus);
        connect(slider_, &QSlider::valueChanged, this,
                [this](int step) { document_.viewer().player().seek(step); });
        row_->addWidget(slider_);
        addButton("select", Text::tr("Select"));
        addButton("pen", Text::tr("Pen"));
        addButton("highlighter", Text::tr("Marker"));
        addButton("eraser", Text::tr("Erase"));
        addButton("undo-ink", Text::tr("Undo"));
        addButton("overview", Text::tr("Slides"));

        for (const char* id : {"answer", "show-code",    "blank",         "spotlight",
                               "",       "predict-tool", "play-tool",     "rules",
                               "",       "zoom-in",      "zoom-out",      "fit",
                               "",       "erase-ink",    "erase-all-ink", "open-slide",
                               "resume", "swap-screens", "keys",          "end-presentation"}) {
            menu_->addAction(*id == '\0' ? menu_->addSeparator() : commands_.find(id));
        }
        connect(menu_, &QMenu::aboutToShow, &commands_, &Commands::refresh);
        QToolButton* more = textButton("strip-more", Text::tr("More"));
        more->setFocusPolicy(Qt::NoFocus);
        connect(more, &QToolButton::clicked, this,
                [this, more] { menu_->popup(more->mapToGlobal(QPoint(0, -menu_->sizeHint().height()))); });
        row_->addWidget(more);
    }

    void refresh() {
        counter_->setText(document_.pageNumber());
        const bool moves = document_.viewer().player().isEnabled();
        const QSignalBlocker quiet(slider_);
        slider_->setEnabled(moves);
        slider_->setMaximum(moves ? static_cast<int>(document_.scene()->track(document_.view()).length) : 0);
        slider_->setValue(static_cast<int>(document_.view().position.step));
    }

    void place() {
        const Theme& theme = currentTheme();
        const int size = std::max(metrics::smallSize,
                                  std::min((figure_.window()->height() + 39) / 40, figure_.width() / 51));
        setStyleSheet(
            fill("#strip { background: %1; border-radius: %5px }"
                 "#strip > QLabel, #strip > QToolButton { color: %2; font-size: %4px; border: none }"
                 "#strip > QToolButton { padding: %6px; min-width: %5px; border-radius: %4px }"
                 "#strip > QToolButton:checked, #strip > QToolButton:pressed { background: %2; color: %1 }"
                 "#strip > QToolButton:disabled { color: %3 }"
                 "QSlider::groove { height: 6px; border-radius: 3px; background: %3 }"
                 "QSlider::handle { width: %4px; margin: -%6px 0; border-radius: %6px; background: %2 }"
                 "QSlider::handle:disabled { background: transparent }",
                 theme.foreground.name(), theme.background.name(),
                 mix(theme.foreground, theme.background, 0.4).name(), size, size * 5 / 4, size * 2 / 5));
        setTextSize(menu_, size * 9 / 10);
        row_->setContentsMargins(size / 2, size / 4, size / 2, size / 4);
        counter_->setAlignment(Qt::AlignCenter);
        counter_->setMinimumWidth(document_.pageNumber().isEmpty() ? 0 : size * 7 / 2);
        slider_->setFixedSize(size * 6, size * 2);
        placedFor_ = window()->size();
        adjustSize();
        const int bottom = docked_ ? figure_.height() - size / 2
                                   : figure_.height() - qRound(captionClearance * figure_.scale());
        move((figure_.width() - width()) / 2, bottom - height());
    }

    void wake() {
        fade_.stop();
        graphicsEffect()->setProperty("opacity", 1.0);
        if (isHidden()) {
            // Ignore the mouse briefly, since a click just as the strip appears is meant for the slide.
            setAttribute(Qt::WA_TransparentForMouseEvents);
            QTimer::singleShot(armingMilliseconds, this,
                               [this] { setAttribute(Qt::WA_TransparentForMouseEvents, false); });
            place();
            show();
        }
        if (!docked_) {
            rest_.start();
        }
    }

    void fade() {
        // A touch leaves the pointer where it ended, so a pointer on the strip does not keep it visible.
        if (menu_->isVisible() || slider_->isSliderDown()) {
            rest_.start();
        } else {
            fade_.setDuration(Appearance::instance().reducesMotion() ? 0 : 300);
            fade_.start();
        }
    }

    bool eventFilter(QObject* /*figure*/, QEvent* event) override {
        const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
        if (event->type() == QEvent::Resize) {
            // A tool's bar comes and goes with the slides, and must not move a button from under the finger.
            if (docked_ || isHidden() || placedFor_ != window()->size()) {
                place();
            }
        } else if (mouse && mouse->buttons() == Qt::NoButton &&
                   (event->type() == QEvent::MouseMove || mouse->source() != Qt::MouseEventNotSynthesized)) {
            wake();
        }
        return false;
    }

    bool event(QEvent* event) override {
        if (event->type() == QEvent::HoverMove && isVisible()) {
            wake();
        }
        return QFrame::event(event);
    }

    FigureView& figure_;
    SceneDocument& document_;
    const Commands& commands_;
    bool docked_;
    QBoxLayout* row_ = rowOf({}, 2);
    QLabel* counter_ = lineLabel();
    QSlider* slider_ = named(new QSlider(Qt::Horizontal), "strip-timeline", Text::tr("Timeline"));
    QMenu* menu_ = new QMenu(this);
    QSize placedFor_;
    QTimer rest_;
    QPropertyAnimation fade_;
};

} // namespace

QWidget* addControlStrip(FigureView& figure, SceneDocument& document, const Commands& commands, bool docked) {
    return new ControlStrip(figure, document, commands, docked);
}

} // namespace stepboard
