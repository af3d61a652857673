#include "ui/base/text.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/editor/scrubber.h"
#include "ui/widgets/editor/transport_buttons.h"
#include "ui/widgets/editor/view_parts.h"

#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace stepboard {
namespace {

std::vector<Option> speedOptions() {
    return mapToList<std::vector<Option>>(Player::speeds, [](double speed) {
        const QString number = QString::number(speed);
        return Option{number, speed == Player::slowSpeed ? Text::tr("2 / s") : number + "×"};
    });
}

class TimelineBar final : public QWidget {
public:
    TimelineBar(SceneDocument& document, Scrubber* scrubber, QWidget& figure)
        : document_(document), scrubber_(scrubber) {
        QBoxLayout* row =
            rowOf({makeTransportButtons(player_), {scrubber, 1}, unit_, step_, length_, track_, speed_}, 8);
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
            control->setEnabled(enabled || control == scrubber_);
        }
        scrubber_->setHidesSteps(track.lengthIsAnswer && !document_.scene()->showsAnswer(view));
        scrubber_->update();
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
    Scrubber* scrubber_;
    Player& player_ = document_.viewer().player();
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
