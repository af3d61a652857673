#include "ui/widgets/editor/transport_buttons.h"

#include "ui/base/text.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"

#include <QPainter>

namespace stepboard {
namespace {

class TransportButton final : public QAbstractButton {
public:
    enum class Glyph : std::uint8_t { Step, End, Play };

    TransportButton(const QString& name, const QString& text, Glyph glyph, int direction)
        : glyph_(glyph), direction_(direction) {
        named(this, name, text);
        setToolTip(text);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setAutoRepeat(glyph == Glyph::Step);
        setCheckable(glyph == Glyph::Play);
        setFixedSize(glyph == Glyph::Play ? QSize(44, 44) : QSize(36, 36));
    }

private:
    void nextCheckState() override {}

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = currentTheme();
        QPainter painter(this);
        Canvas canvas(painter, theme, 1, Medium::Screen);
        const QPointF centre = QRectF(rect()).center();
        const bool primary = glyph_ == Glyph::Play && isEnabled();
        const QColor face =
            mix(primary ? theme.blue.strong : theme.background, theme.foreground, isDown() ? 0.2 : 0);
        canvas.disc(centre, width() / 2.0 - 1.5, face,
                    hasFocus() ? roundPen(theme.foreground, 2)
                               : roundPen(underMouse() && isEnabled() ? theme.muted : theme.border, 1));
        const QColor plainInk = isEnabled() ? theme.foreground : theme.neutral;
        const QColor ink = primary ? theme.background : plainInk;
        if (isChecked()) {
            canvas.box({centre + QPointF(-6.5, -7), QSizeF(4.5, 14)}, ink, 1);
            canvas.box({centre + QPointF(2, -7), QSizeF(4.5, 14)}, ink, 1);
            return;
        }
        const double size = glyph_ == Glyph::Play ? 8 : 5.5;
        const QPointF forward(direction_ * size, 0);
        const QPointF base = centre - forward * (glyph_ == Glyph::End ? 0.95 : 0.6);
        QPainterPath triangle;
        triangle.addPolygon(
            QPolygonF({base - QPointF(0, size), base + forward * 1.65, base + QPointF(0, size)}));
        canvas.shape(triangle, ink);
        if (glyph_ == Glyph::End) {
            canvas.line(centre + forward * 0.9 - QPointF(0, size - 0.5),
                        centre + forward * 0.9 + QPointF(0, size - 0.5), roundPen(ink, 2));
        }
    }

    Glyph glyph_;
    int direction_;
};

} // namespace

QWidget* makeTransportButtons(Player& player) {
    using Glyph = TransportButton::Glyph;
    const auto button = [&player](const char* name, const QString& text, Glyph glyph, int direction,
                                  const std::function<void()>& run) {
        auto* made = new TransportButton(name, text, glyph, direction);
        QObject::connect(made, &QAbstractButton::clicked, &player, run);
        return made;
    };
    QAbstractButton* play =
        button("play", Text::tr("Play or pause"), Glyph::Play, 1, [&] { player.toggle(); });
    play->setChecked(player.isPlaying());
    QObject::connect(&player, &Player::playbackChanged, play,
                     [play, &player] { play->setChecked(player.isPlaying()); });
    return withLayout(
        rowOf({button("start", Text::tr("Go to start"), Glyph::End, -1, [&] { player.seek(0); }),
               button("back", Text::tr("Step back"), Glyph::Step, -1, [&] { player.stepBy(-1); }), play,
               button("forward", Text::tr("Step forward"), Glyph::Step, 1, [&] { player.stepBy(1); }),
               button("end", Text::tr("Go to end"), Glyph::End, 1, [&] { player.seek(lastStep); })},
              8));
}

} // namespace stepboard
