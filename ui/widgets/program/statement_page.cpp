#include "ui/base/text.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/program/program_widgets.h"

#include <QScrollArea>

namespace stepboard {
namespace {

QLabel* paragraphLabel(const QString& text, FontFace face = FontFace::Regular,
                       int size = metrics::bodySize + 1) {
    QLabel* label = wrappingLabel(text);
    label->setFont(fontOf(face, size));
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setAlignment(Qt::AlignTop);
    return label;
}

void addStatement(QBoxLayout& column, const ProblemUi& problem) {
    const ProblemStatement statement = problem.statement();
    const auto addSection = [&](const QString& heading, const QString& text) {
        column.addSpacing(6);
        column.addWidget(headingLabel(heading));
        column.addWidget(paragraphLabel(text));
    };
    column.addWidget(paragraphLabel(problem.title(), FontFace::Bold, metrics::captionSize + 4));
    column.addWidget(paragraphLabel(statement.summary));
    for (int index = 0; index < statement.rules.size(); ++index) {
        column.addWidget(paragraphLabel(fill("%1. %2", index + 1, statement.rules[index])));
    }
    addSection(Text::tr("Input"), statement.input);
    addSection(Text::tr("Output"), statement.output);
    const auto limits = mapToList<QStringList>(statement.limits, [&](const Field* field) {
        return fill(Text::tr("%1: from %2 to %3"), problem.fieldNames(field->id).name, field->judgeLimits.low,
                    field->judgeLimits.high);
    });
    addSection(Text::tr("Limits"), limits.join('\n'));
    const AnyInput sample = problem.engine().checking().samples().front();
    const auto sampleColumn = [](const QString& heading, const std::string& text) {
        return columnOf({headingLabel(heading), {paragraphLabel(toText(text).trimmed(), FontFace::Mono), 1}});
    };
    column.addSpacing(6);
    column.addLayout(
        rowOf({sampleColumn(Text::tr("Sample input"), problem.engine().write(sample)),
               sampleColumn(Text::tr("Sample output"), formatAnswer(problem.engine().answer(sample)))}));
}

} // namespace

QWidget* makeStatementPage(ProgramDocument& program) {
    QBoxLayout* statement = columnOf({}, 6);
    QLabel* hints = named(paragraphLabel({}), "hints");
    QToolButton* more = textButton("hint", {}, [&program] { program.showNextHint(); });
    QWidget* content =
        withLayout(columnOf({statement, 8, hints, rowOf({more, nullptr}), nullptr}), {28, 20, 20, 20});
    const auto refresh = [=, &program, shown = std::make_shared<const ProblemUi*>()] {
        const ProblemUi* problem = program.form().problem;
        if (problem && std::exchange(*shown, problem) != problem) {
            clearLayout(statement);
            addStatement(*statement, *problem);
        }
        QStringList all = problem ? problem->hints() : QStringList();
        more->setText(fill(Text::tr("Show hint %1 of %2"), program.hintsShown() + 1, all.size()));
        more->setVisible(program.hintsShown() < all.size());
        for (int index = 0; index < all.size(); ++index) {
            all[index] = fill(Text::tr("Hint %1. %2"), index + 1, all[index]);
        }
        hints->setText(all.mid(0, program.hintsShown()).join("\n\n"));
    };
    QObject::connect(&program, &Document::statusChanged, content, refresh);
    refresh();
    QScrollArea* page = named(inScrollArea(content), "statement", Text::tr("The problem"));
    page->setBackgroundRole(QPalette::Base);
    return page;
}

} // namespace stepboard
