#include "ui/widgets/controls/controls.h"
#include "ui/widgets/controls/flow_layout.h"
#include "ui/widgets/present/present_widgets.h"

namespace stepboard {
namespace {

class SettingButtons final : public QWidget {
public:
    explicit SettingButtons(LessonDocument& lesson) : lesson_(lesson) {
        setAutoFillBackground(true);
        (new FlowLayout(this))->setContentsMargins(10, 8, 10, 8);
        connect(&lesson, &SceneDocument::pageChanged, this, &SettingButtons::refresh);
        refresh();
    }

private:
    void refresh() {
        const Slide* slide = lesson_.slide();
        const QStringList wanted = slide && !slide->controls.isEmpty()
                                       ? QStringList(slide->problem->id()) + slide->controls
                                       : QStringList();
        if (std::exchange(shown_, wanted) != wanted) {
            clearLayout(layout());
            updaters_.clear();
            for (const Setting& setting :
                 wanted.isEmpty() ? std::vector<Setting>() : slide->problem->settings()) {
                if (slide->controls.contains(setting.id())) {
                    add(setting);
                }
            }
        }
        setEnabled(lesson_.scene() && !lesson_.view().concealed);
        for (const auto& update : updaters_) {
            update(lesson_.view().settings);
        }
    }

    void add(const Setting& setting) {
        layout()->addWidget(lineLabel("  " + setting.title));
        for (const Option& option : setting.options) {
            QToolButton* button = textButton("present:" + setting.id() + '=' + option.id, option.label,
                                             [this, setting, option] {
                                                 lesson_.chooseSetting(setting, option.id);
                                                 refresh();
                                             });
            button->setCheckable(true);
            layout()->addWidget(button);
            updaters_.emplace_back(
                [=](const Settings& now) { button->setChecked(setting.valueIn(now) == option.id); });
        }
        if (!setting.options.empty()) {
            return;
        }
        const auto stepButton = [&](const QString& sign, int by) {
            return textButton("present:" + setting.id() + sign, "  " + sign + "  ", [this, setting, by] {
                lesson_.chooseSetting(setting,
                                      QString::number(setting.valueIn(lesson_.view().settings).toInt() + by));
            });
        };
        QLabel* value = lineLabel();
        layout()->addWidget(stepButton("−", -1));
        layout()->addWidget(value);
        layout()->addWidget(stepButton("+", 1));
        updaters_.emplace_back([=](const Settings& now) { value->setText(setting.valueIn(now)); });
    }

    LessonDocument& lesson_;
    QStringList shown_;
    std::vector<std::function<void(const Settings&)>> updaters_;
};

} // namespace

QWidget* makeSettingButtons(LessonDocument& lesson) {
    return new SettingButtons(lesson);
}

} // namespace stepboard
