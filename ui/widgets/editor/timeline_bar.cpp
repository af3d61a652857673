#include "ui/base/text.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/editor/scrubber.h"
#include "ui/widgets/editor/view_parts.h"

#include <QLineEdit>
#include <QPainter>
#include <QRegularExpressionValidator>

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

std::vector<Option> speedOptions() {
    return mapToList<std::vector<Option>>(Player::speeds, [](double speed) {
        const QString number = QString::number(speed);
        return Option{number, speed == Player::slowSpeed ? Text::tr("2 / s") : number + "×"};
    });
}

class TimelineBar final : public QWidget {
public:
    TimelineBar(SceneDocument& document, Scrubber* scrubber, QWidget& figure) : document_(document) {
        using Glyph = TransportButton::Glyph;
        const auto button = [this](const char* name, const QString& text, Glyph glyph, int direction,
                                   const std::function<void()>& run) {
            auto* made = new TransportButton(name, text, glyph, direction);
            connect(made, &QAbstractButton::clicked, this, run);
            return made;
        };
        play_ = button("play", Text::tr("Play or pause"), Glyph::Play, 1, [this] { player_.toggle(); });
        QBoxLayout* row =
            rowOf({button("start", Text::tr("Go to start"), Glyph::End, -1, [this] { player_.seek(0); }),
                   button("back", Text::tr("Step back"), Glyph::Step, -1, [this] { player_.stepBy(-1); }),
                   play_,
                   button("forward", Text::tr("Step forward"), Glyph::Step, 1, [this] { player_.stepBy(1); }),
                   button("end", Text::tr("Go to end"), Glyph::End, 1, [this] { player_.seek(lastStep); }),
                   {scrubber, 1},
                   unit_,
                   step_,
                   length_,
                   track_,
                   speed_},
                  8);
        withLayout(row, {14, 2, 12, 2}, this);
        setBackgroundRole(QPalette::Base);
        setAutoFillBackground(true);

        step_->setAlignment(Qt::AlignRight);
        step_->setValidator(new QRegularExpressionValidator(QRegularExpression(R"([\d,]{0,16})"), step_));
        setFocusProxy(step_);
        setTextSize(step_, metrics::bodySize + 1, true);
        setTextSize(length_, metrics::bodySize + 1, true);
        connect(step_, &QLineEdit::textEdited, &player_, &Player::pause);
        connect(step_, &QLineEdit::editingFinished, this, &TimelineBar::seekTyped);
        connect(step_, &QLineEdit::returnPressed, &figure, qOverload<>(&QWidget::setFocus));
        connect(track_, &QComboBox::activated, this,
                [this] { document_.viewer().chooseTrack(track_->currentData().toString()); });
        connect(speed_, &QComboBox::activated, this,
                [this](int index) { player_.setSpeed(Player::speeds[index]); });
        connect(&document.viewer(), &Viewer::viewChanged, this, &TimelineBar::refresh);
        connect(&player_, &Player::playbackChanged, this, &TimelineBar::refresh);
        refresh();
    }

private:
    void refresh() {
        const bool enabled = player_.isEnabled();
        const ViewState& view = document_.view();
        const Track track = document_.scene() ? document_.scene()->track(view) : Track{};
        // The scrubber stays on, since a slide's range can be changed while a question hides the steps.
        for (QWidget* control : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            control->setEnabled(enabled || dynamic_cast<Scrubber*>(control));
        }
        play_->setChecked(player_.isPlaying());
        unit_->setText(track.unit);
        length_->setText("/ " + (document_.scene() ? document_.scene()->lengthText(view) : "0"));
        const QString widest = formatThousands(view.concealed ? view.position.step : track.length);
        step_->setFixedWidth(step_->fontMetrics().horizontalAdvance(widest) + 22);
        if (!step_->isModified()) {
            step_->setText(formatThousands(view.position.step));
        }
        setOptions(track_, document_.scene() ? document_.scene()->problem().tracks() : std::vector<Option>());
        selectOption(track_, view.position.track);
        track_->setVisible(track_->count() > 1);
        selectOption(speed_, QString::number(player_.speed()));
    }

    void seekTyped() {
        const QString typed = step_->text().remove(',');
        if (step_->isModified() && !typed.isEmpty()) {
            step_->setModified(false);
            player_.seek(typed.toLongLong());
        }
        step_->setModified(false);
        refresh();
    }

    SceneDocument& document_;
    Player& player_ = document_.viewer().player();
    QAbstractButton* play_ = nullptr;
    QLabel* unit_ = lineLabel({}, QPalette::PlaceholderText);
    QLineEdit* step_ = named(new QLineEdit, "step", Text::tr("Step number"));
    QLabel* length_ = lineLabel();
    QComboBox* track_ = optionBox("track", Text::tr("Timeline"), {});
    QComboBox* speed_ = optionBox("speed", Text::tr("Speed"), speedOptions());
};

} // namespace

QWidget* makeTimelineBar(SceneDocument& document, Scrubber* scrubber, QWidget& figure) {
    return new TimelineBar(document, scrubber, figure);
}

} // namespace stepboard
