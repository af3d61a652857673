#include "ui/widgets/controls/controls.h"
#include "ui/widgets/editor/view_parts.h"

#include <QRadioButton>

namespace stepboard {
namespace {

class SettingsPanel final : public QWidget {
public:
    explicit SettingsPanel(SceneDocument& document) : document_(document) {
        withLayout(columnOf({}, 4), {}, this);
        connect(&document.viewer(), &Viewer::viewChanged, this, &SettingsPanel::refresh);
        refresh();
    }

private:
    void refresh() {
        const ProblemUi* problem = document_.scene() ? &document_.scene()->problem() : nullptr;
        if (std::exchange(problem_, problem) != problem) {
            clearLayout(layout());
            updaters_.clear();
            for (const Setting& setting : problem ? problem->settings() : std::vector<Setting>()) {
                if (setting.options.empty()) {
                    addNumber(setting);
                } else {
                    addOptions(setting);
                }
            }
        }
        setEnabled(!document_.view().concealed);
        for (const auto& update : updaters_) {
            update(document_.view());
        }
    }

    void addOptions(const Setting& setting) {
        QWidget* group = withLayout(columnOf({headingLabel(setting.title), 2}, 0), {0, 6, 0, 2});
        for (const Option& option : setting.options) {
            auto* button = named(new QRadioButton(option.label), setting.id() + '=' + option.id);
            button->setFocusPolicy(Qt::TabFocus);
            group->layout()->addWidget(button);
            connect(button, &QRadioButton::clicked, this,
                    [this, setting, option] { document_.chooseSetting(setting, option.id); });
            updaters_.emplace_back([=](const ViewState& view) {
                button->setChecked(setting.valueIn(view.settings) == option.id);
            });
        }
        layout()->addWidget(group);
    }

    void addNumber(const Setting& setting) {
        QSpinBox* spin = spinBox(setting.id(), setting.range, 0, setting.title);
        spin->setMinimumWidth(52);
        connect(spin, &QSpinBox::valueChanged, this,
                [this, setting](int value) { document_.chooseSetting(setting, QString::number(value)); });
        QWidget* row = withLayout(rowOf({lineLabel(setting.title), nullptr, spin}));
        layout()->addWidget(row);
        updaters_.emplace_back([=](const ViewState& view) {
            const QSignalBlocker quiet(spin);
            spin->setValue(setting.valueIn(view.settings).toInt());
            row->setVisible(!view.concealed); // A number may give away the answer.
        });
    }

    SceneDocument& document_;
    const ProblemUi* problem_ = nullptr;
    std::vector<std::function<void(const ViewState&)>> updaters_;
};

} // namespace

QWidget* makeSettingsPanel(SceneDocument& document) {
    return new SettingsPanel(document);
}

} // namespace stepboard
