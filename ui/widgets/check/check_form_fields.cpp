#include "ui/widgets/check/check_form_fields.h"

#include <QFormLayout>
#include <QMenu>
#include <QWidgetAction>

#include <cmath>

namespace stepboard {

CheckFormFields::CheckFormFields(std::function<void(const CheckForm&)> send, bool allowsNoProblem)
    : onChanged_(std::move(send)) {
    if (allowsNoProblem) {
        problem_->addItem(Text::tr("No problem"), QString());
    }
    seconds_->setSpecialValueText(Text::tr("Language default"));
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    form->addRow(Text::tr("Time limit (s)"), seconds_);
    form->addRow(Text::tr("Seed"), seed_);
    auto* holder = new QWidgetAction(this);
    holder->setDefaultWidget(fields);
    options_ = menuButton("check-options", Text::tr("Options"), new QMenu(this));
    options_->menu()->addAction(holder);
    withLayout(rowOf({problem_, rule_, options_, nullptr}), {}, this);

    connect(problem_, &QComboBox::activated, this, [this] {
        const ProblemUi* chosen = findProblemUi(problem_->currentData().toString());
        notifyChange([&](CheckForm& changed) {
            changed.rules = changed.problem == chosen ? changed.rules : Method{};
            changed.problem = chosen;
        });
    });
    connect(rule_, &QComboBox::activated, this, [this] {
        Settings chosen;
        shown_.problem->ruleSettings().front().store(rule_->currentData().toString(), chosen);
        notifyChange([&](CheckForm& changed) { changed.rules = chosen.method; });
    });
    connect(seconds_, &QSpinBox::valueChanged, this, [this](int value) {
        notifyChange([=](CheckForm& changed) {
            changed.seconds = value > 0 ? std::optional<double>(value) : std::nullopt;
        });
    });
    connect(seed_, &QSpinBox::valueChanged, this,
            [this](int value) { notifyChange([=](CheckForm& changed) { changed.seed = value; }); });
}

void CheckFormFields::notifyChange(const std::function<void(CheckForm&)>& change) const {
    CheckForm form = shown_;
    change(form);
    onChanged_(form);
}

void CheckFormFields::showForm(const CheckForm& form) {
    shown_ = form;
    const std::vector<Setting> rules = form.problem ? form.problem->ruleSettings() : std::vector<Setting>();
    selectOption(problem_, form.problem ? form.problem->id() : QString());
    options_->setVisible(form.problem != nullptr);
    rule_->setVisible(!rules.empty());
    if (!rules.empty()) {
        setOptions(rule_, rules.front().options);
        selectOption(rule_, rules.front().valueIn({form.rules}));
    }
    const QSignalBlocker quietSeconds(seconds_);
    const QSignalBlocker quietSeed(seed_);
    seconds_->setValue(static_cast<int>(std::ceil(form.seconds.value_or(0))));
    seed_->setValue(static_cast<int>(std::min<std::uint64_t>(form.seed, anySeed.high)));
}

} // namespace stepboard
