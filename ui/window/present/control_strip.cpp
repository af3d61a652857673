#include "ui/window/present/control_strip.h"

#include "ui/base/text.h"
#include "ui/figure/ink.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/controls/icons.h"

#include <QEvent>
#include <QMenu>
#include <QPainter>
#include <QSlider>

namespace stepboard {
namespace {

/// A square button that shows an icon, or a pen's colour. In a build without icons it shows a sign instead.
class StripButton final : public QAbstractButton {
public:
    StripButton(const QString& id, const QString& title, Icon icon, QString sign)
        : icon_(icon), sign_(std::move(sign)) {
        named(this, "strip-" + id, title);
        setToolTip(title);
        setFocusPolicy(Qt::NoFocus);
        // It keeps its place while it is hidden, so that no other moves from under a finger.
        QSizePolicy policy = sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        setSizePolicy(policy);
    }

    void showIcon(Icon icon) {
        icon_ = icon;
        update();
    }
    void showInk(InkStroke::Colour colour) { ink_ = colour; }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = currentTheme();
        const double side = height();
        const QRectF square = rect();
        QPainter painter(this);
        Canvas canvas(painter, theme, 1, Medium::Screen);
        if (isChecked() || isDown()) {
            canvas.box(square.adjusted(2, 3, -2, -3), theme.blue.soft, side / 6,
                       roundPen(theme.blue.strong, 1.5));
        }
        if (ink_) {
            canvas.disc(square.center(), side * 0.29, colourOf(theme, *ink_));
        }
        const QColor colour = ink_ ? theme.background : theme.foreground;
        if (hasIcons()) {
            const double inset = side * (ink_ ? 0.32 : 0.24);
            paintIcon(painter, icon_, square.adjusted(inset, inset, -inset, -inset), colour);
        } else {
            canvas.text(square, sign_, {qRound(side * 0.45), colour});
        }
    }

    Icon icon_;
    QString sign_;
    std::optional<InkStroke::Colour> ink_;
};

class ControlStrip final : public QWidget {
public:
    ControlStrip(QWidget& window, SceneDocument& document, const Presentation& presentation,
                 const Commands& commands)
        : QWidget(&window), document_(document), presentation_(presentation), commands_(commands) {
        setObjectName("strip");
        setAttribute(Qt::WA_NoMousePropagation);
        setCursor(Qt::ArrowCursor);
        setBackgroundRole(QPalette::Window);
        setAutoFillBackground(true);
        counter_->setAlignment(Qt::AlignCenter);
        slider_->setFocusPolicy(Qt::NoFocus);
        slider_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        play_ = button("play-pause", Icon::Run, "▶");
        QLayout* left = rowOf({button("retreat", Icon::Back, "←"),
                               counter_,
                               button("advance", Icon::Forward, "→"),
                               play_,
                               {slider_, 1000},
                               nullptr},
                              0);
        QLayout* middle =
            rowOf({button("select", Icon::Select, "↖"), pen("pen-purple", InkStroke::Colour::Purple),
                   pen("pen-blue", InkStroke::Colour::Blue), pen("pen-black", InkStroke::Colour::Black),
                   button("highlighter", Icon::Highlighter, "▬"), button("eraser", Icon::Eraser, "⌫"),
                   button("undo-ink", Icon::Undo, "↶")},
                  0);
        QLayout* right = rowOf({nullptr, button("blank-page", Icon::NewLesson, "+"),
                                button("overview", Icon::Overview, "▦"), moreButton(),
                                button("end-presentation", Icon::Close, "×")},
                               0);
        const auto side = [](QLayout* layout) {
            QWidget* widget = withLayout(layout);
            widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            return widget;
        };
        withLayout(rowOf({{side(left), 1}, 16, middle, 16, {side(right), 1}}, 0), {6, 0, 6, 0}, this);

        connect(slider_, &QSlider::valueChanged, this,
                [this](int step) { document_.viewer().player().seek(step); });
        connect(&document, &SceneDocument::pageChanged, this, &ControlStrip::refresh);
        connect(&document, &Document::statusChanged, this, &ControlStrip::refresh);
        connect(&presentation, &Presentation::changed, this, &ControlStrip::refresh);
        window.installEventFilter(this);
        place();
        refresh();
        show();
    }

private:
    StripButton* button(const QString& id, Icon icon, const QString& sign) {
        QAction* action = commands_.find(id);
        auto* made = new StripButton(id, action->iconText(), icon, sign);
        made->setCheckable(action->isCheckable() && id != "play-pause");
        connect(made, &QAbstractButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::changed, this, &ControlStrip::refresh);
        buttons_.emplace_back(made, action);
        return made;
    }

    StripButton* pen(const QString& id, InkStroke::Colour colour) {
        StripButton* made = button(id, Icon::Edit, {});
        made->showInk(colour);
        return made;
    }

    StripButton* moreButton() {
        auto* more = new StripButton("more", Text::tr("More"), Icon::More, "…");
        connect(more, &QAbstractButton::clicked, this, [this, more] {
            fillMenu();
            menu_->popup(more->mapToGlobal(
                QPoint(more->width() - menu_->sizeHint().width(), -menu_->sizeHint().height())));
        });
        return more;
    }

    /// Fills the menu with the commands that apply to this page.
    void fillMenu() {
        const bool hasScene = document_.scene() != nullptr;
        const bool isInput = document_.pageNumber().isEmpty();
        const std::vector<std::pair<const char*, bool>> entries{
            {"answer", isInput},     {"predict-tool", isInput},
            {"play-tool", isInput},  {"challenge-tool", isInput},
            {"show-code", hasScene}, {"fit", hasScene && document_.view().camera.zoom > 1},
            {"rules", true},         {"blank", true},
            {"erase-ink", true},     {"resume", true},
            {"swap-screens", true},  {"keys", true}};
        commands_.refresh();
        menu_->clear();
        for (const auto& [id, applies] : entries) {
            if (QAction* action = commands_.find(id); applies && action->isEnabled()) {
                menu_->addAction(action);
            }
        }
    }

    void refresh() {
        const Player& player = document_.viewer().player();
        const bool isCovered = presentation_.switches().overlay == Presentation::Overlay::End;
        const int length = player.isEnabled() && !isCovered
                               ? static_cast<int>(document_.scene()->track(document_.view()).length)
                               : 0;
        for (const auto& [each, action] : buttons_) {
            const bool isIdleEraser =
                action->objectName() == "eraser" && document_.ink().isEmpty() && !action->isChecked();
            each->setVisible(each == play_ ? length > 0 : action->isEnabled() && !isIdleEraser);
            each->setChecked(action->isChecked());
        }
        play_->showIcon(player.isPlaying() ? Icon::Pause : Icon::Run);
        counter_->setText(document_.pageNumber());
        const QSignalBlocker quiet(slider_);
        slider_->setVisible(length > 0);
        slider_->setMaximum(length);
        slider_->setValue(static_cast<int>(document_.view().position.step));
    }

    void place() {
        const int side = stripHeightOn(parentWidget()->size());
        for (QAbstractButton* each : findChildren<QAbstractButton*>()) {
            each->setFixedSize(side, side);
        }
        setTextSize(counter_, side * 2 / 5);
        setTextSize(menu_, side * 2 / 5);
        counter_->setFixedWidth(document_.pageNumber().isEmpty() ? 0 : side * 2);
        parentWidget()->setContentsMargins(0, 0, 0, side);
        setGeometry(0, parentWidget()->height() - side, parentWidget()->width(), side);
    }

    bool eventFilter(QObject* /*window*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            place();
        }
        return false;
    }

    bool event(QEvent* event) override {
        if (event->type() == QEvent::HideToParent) {
            parentWidget()->setContentsMargins({});
        }
        return QWidget::event(event);
    }

    SceneDocument& document_;
    const Presentation& presentation_;
    const Commands& commands_;
    std::vector<std::pair<StripButton*, QAction*>> buttons_;
    StripButton* play_ = nullptr;
    QLabel* counter_ = lineLabel();
    QSlider* slider_ = named(new QSlider(Qt::Horizontal), "strip-timeline", Text::tr("Timeline"));
    QMenu* menu_ = new QMenu(this);
};

} // namespace

QWidget* addControlStrip(QWidget& window, SceneDocument& document, const Presentation& presentation,
                         const Commands& commands) {
    return new ControlStrip(window, document, presentation, commands);
}

} // namespace stepboard
