#include "ui/widgets/controls/controls.h"
#include "ui/widgets/tools/tool.h"

#include <QSlider>

namespace stepboard {
namespace {

class EditTool final : public Tool {
public:
    explicit EditTool(SceneDocument& document) : Tool(document) {
        makeBar();
        connect(&document.viewer(), &Viewer::viewChanged, this, &EditTool::refresh);
        refresh();
    }

    void click(const Pick& pick) override {
        const EditActions editing = document().scene()->editActions(document().view());
        if (!editing.click) {
            Tool::click(pick);
        } else if (pick.part == Pick::Part::Cell && document().isReady()) {
            document().editValues([click = editing.click, cell = pick.cell] { return click(cell); },
                                  document().solver().parsed());
        }
    }

private:
    /// While one control is used repeatedly, each value is applied to the original input. So moving a slider
    /// back restores what it removed, and the whole drag is one step of undo.
    struct Gesture {
        int id = 0;
        int control = -1;
        QString label;
        std::function<ValueEdits(int)> apply;
        std::shared_ptr<const ParsedText> base;
    };

    void build(const EditActions& editing) {
        clearLayout(layout());
        updaters_.clear();
        layout()->addWidget(lineLabel(editing.hint, QPalette::PlaceholderText));
        for (int index = 0; index < countOf(editing.controls); ++index) {
            layout()->addWidget(makeControl(index, editing.controls[index]));
        }
    }

    QWidget* makeControl(int index, const EditControl& control) {
        const QString name = QString("edit-%1").arg(index);
        if (control.kind == EditControl::Kind::Button) {
            QToolButton* button = textButton(name, control.label, [this, index] { use(index, 0); });
            updaters_.emplace_back([button](const EditControl& now) { button->setEnabled(now.enabled); });
            return button;
        }
        QLabel* label = lineLabel();
        QBoxLayout* row = rowOf({label});
        QWidget* group = withLayout(row, {6, 0, 0, 0});
        std::function<void(int)> show;
        if (control.kind == EditControl::Kind::Options) {
            QComboBox* box = optionBox(name, control.label, {});
            box->addItems(control.options);
            connect(box, &QComboBox::activated, this, [this, index](int option) { use(index, option); });
            row->addWidget(box);
            show = [box](int value) { box->setCurrentIndex(value); };
        } else {
            QSpinBox* spin = spinBox(name, control.range, 0, control.label);
            spin->setKeyboardTracking(false);
            connect(spin, &QSpinBox::valueChanged, this, [this, index](int value) { use(index, value); });
            auto* slider = named(new QSlider(Qt::Horizontal), {}, control.label);
            slider->setFocusPolicy(Qt::TabFocus);
            slider->setFixedWidth(180);
            connect(slider, &QSlider::valueChanged, spin, &QSpinBox::setValue);
            row->addWidget(slider);
            row->addWidget(spin);
            slider->setVisible(control.kind == EditControl::Kind::Slider);
            show = [spin, slider, range = control.range](int value) {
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
            show(now.value);
        });
        return group;
    }

    void refresh() {
        if (!document().scene()) {
            return;
        }
        const EditActions editing = document().scene()->editActions(document().view());
        if (std::exchange(problem_, &document().scene()->problem()) != &document().scene()->problem()) {
            build(editing);
        }
        for (std::size_t index = 0; index < updaters_.size() && !document().isBusy(); ++index) {
            updaters_[index](editing.controls[index]);
        }
        setEnabled(!document().solver().isStale());
    }

    void use(int index, int value) {
        const EditControl control = document().scene()->editActions(document().view()).controls[index];
        const bool repeats =
            control.kind == EditControl::Kind::Number || control.kind == EditControl::Kind::Slider;
        const bool continues = repeats && gesture_.control == index && gesture_.label == control.label &&
                               gesture_.id == document().lastGesture();
        if (!continues) {
            if (!document().isReady()) {
                return;
            }
            gesture_ = {TextChange::newGesture(), index, control.label, control.apply,
                        document().solver().parsed()};
        }
        document().editValues([apply = gesture_.apply, value] { return apply(value); }, gesture_.base,
                              gesture_.id);
    }

    const ProblemUi* problem_ = nullptr;
    std::vector<std::function<void(const EditControl&)>> updaters_;
    Gesture gesture_;
};

} // namespace

Tool* makeEditTool(SceneDocument& document) {
    return new EditTool(document);
}

} // namespace stepboard
