#pragma once

#include "ui/base/text.h"
#include "ui/check/check_form.h"
#include "ui/problems/problems.h"
#include "ui/widgets/controls/controls.h"

namespace stepboard {

/// The controls for a `CheckForm`: the problem, its rules and, under Options, the time limit and the seed.
class CheckFormFields : public QWidget {
public:
    /// `send` is called with the new form whenever a control changes.
    /// With `allowsNoProblem`, the problem may be null.
    explicit CheckFormFields(std::function<void(const CheckForm&)> send, bool allowsNoProblem = false);

    /// Sets the controls to `form`.
    void showForm(const CheckForm& form);

private:
    void notifyChange(const std::function<void(CheckForm&)>& change) const;

    std::function<void(const CheckForm&)> onChanged_;
    CheckForm shown_;
    QComboBox* problem_ = optionBox("problem", Text::tr("Problem"), problemOptions());
    QComboBox* rule_ = optionBox("check-rule", Text::tr("Rule"), {});
    QToolButton* options_ = nullptr;
    QSpinBox* seconds_ = spinBox("seconds", {0, 600});
    QSpinBox* seed_ = spinBox("seed", anySeed, 1);
};

} // namespace stepboard
