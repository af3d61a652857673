#include "ui/widgets/tools/edit_controls.h"

#include "ui/widgets/controls/controls.h"

#include <QSlider>

namespace stepboard {

void EditControls::addTo(QLayout& layout, const std::vector<EditControl>& controls) {
    updaters_.clear();
    for (int index = 0; index < countOf(controls); ++index) {
        layout.addWidget(make(index, controls[index]));
    }
}

void EditControls::show(const std::vector<EditControl>& controls) const {
    for (std::size_t index = 0; index < updaters_.size(); ++index) {
        updaters_[index](controls[index]);
    }
}

QWidget* EditControls::make(int index, const EditControl& control) {
    const QString name = QString("edit-%1").arg(index);
    if (control.kind == EditControl::Kind::Button) {
        QToolButton* button = textButton(name, control.label, [use = use_, index] { use(index, 0); });
        updaters_.emplace_back([button](const EditControl& now) { button->setEnabled(now.enabled); });
        return button;
    }
    QLabel* label = lineLabel();
    QBoxLayout* row = rowOf({label});
    QWidget* group = withLayout(row, {6, 0, 0, 0});
    std::function<void(int)> showValue;
    if (control.kind == EditControl::Kind::Options) {
        QComboBox* box = optionBox(name, control.label, {});
        box->addItems(control.options);
        QObject::connect(box, &QComboBox::activated, box,
                         [use = use_, index](int option) { use(index, option); });
        row->addWidget(box);
        showValue = [box](int value) { box->setCurrentIndex(value); };
    } else {
        QSpinBox* spin = spinBox(name, control.range, 0, control.label);
        spin->setKeyboardTracking(false);
        QObject::connect(spin, &QSpinBox::valueChanged, spin,
                         [use = use_, index](int value) { use(index, value); });
        auto* slider = named(new QSlider(Qt::Horizontal), {}, control.label);
        slider->setFocusPolicy(Qt::TabFocus);
        slider->setFixedWidth(180);
        QObject::connect(slider, &QSlider::valueChanged, spin, &QSpinBox::setValue);
        row->addWidget(slider);
        row->addWidget(spin);
        slider->setVisible(control.kind == EditControl::Kind::Slider);
        showValue = [spin, slider, range = control.range](int value) {
            const QSignalBlocker quietSpin(spin);
            const QSignalBlocker quietSlider(slider);
            if (spin->value() != value) {
                spin->setValue(value);
            }
            // The slider's range follows the value, since 100,000 values on 180 pixels would be unusable.
            if (!slider->isSliderDown()) {
                slider->setRange(range.low, range.clamp(std::max(40, 2 * value)));
                slider->setValue(value);
            }
        };
    }
    updaters_.emplace_back([=](const EditControl& now) {
        label->setText(now.label);
        group->setEnabled(now.enabled);
        showValue(now.value);
    });
    return group;
}

} // namespace stepboard
