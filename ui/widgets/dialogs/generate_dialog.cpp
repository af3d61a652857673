#include "ui/base/text.h"
#include "ui/problems/problems.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/dialogs/dialogs.h"
#include "ui/widgets/dialogs/prompts.h"

#include <QRandomGenerator>

namespace stepboard {

void showGenerateDialog(QWidget* parent, Workspace& workspace) {
    QComboBox* problem = optionBox("problem", Text::tr("Problem"), problemOptions());
    QComboBox* kind = optionBox("kind", Text::tr("Kind"), {});
    QSpinBox* size = spinBox("size", {0, 0});
    QSpinBox* seed = spinBox("seed", anySeed, QRandomGenerator::global()->bounded(1, 1000));
    const auto chosen = [problem] { return problemUis()[problem->currentIndex()]; };
    const auto generator = [=] { return chosen()->engine().generators()[kind->currentIndex()]; };
    const auto showSizes = [=] {
        size->setRange(generator().sizes.low, generator().sizes.high);
        size->setValue(generator().defaultSize);
    };
    const auto showKinds = [=] {
        kind->clear();
        kind->addItems(chosen()->generatorLabels());
        showSizes();
    };
    selectOption(problem, workspace.scene() ? workspace.scene()->problem().id() : QString());
    showKinds();
    QObject::connect(problem, &QComboBox::activated, kind, showKinds);
    QObject::connect(kind, &QComboBox::activated, size, showSizes);

    QFormLayout* form =
        openFormDialog(parent, "generate-dialog", Text::tr("Generate an Input"), [=, &workspace] {
            const QString name =
                QString("%1-%2-%3-%4")
                    .arg(chosen()->id(), toText(generator().kind), size->text(), seed->text());
            workspace.addInput(name, chosen()->engine(),
                               [make = generator().generate, size = size->value(), seed = seed->value()] {
                                   Random random(seed);
                                   return make(size, random);
                               });
        });
    form->addRow(Text::tr("Problem"), problem);
    form->addRow(Text::tr("Kind"), kind);
    form->addRow(Text::tr("Size"), size);
    form->addRow(Text::tr("Seed"), seed);
}

} // namespace stepboard
