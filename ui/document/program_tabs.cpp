#include "ui/document/program_tabs.h"

#include "ui/files/saving.h"

#include <QFile>
#include <QRegularExpression>

namespace stepboard {

QString starterPrompt() {
    return Text::tr("Work out the answer here, and print it.");
}

void openStarter(Workspace& workspace, const ProblemUi* problem, const QString& extension) {
    static const QRegularExpression placeholder("( *)(#|//) TODO");
    QFile starter(problem ? problem->resource("starters/starter." + extension) : QString());
    QString text = problem && starter.open(QFile::ReadOnly | QFile::Text)
                       ? QString::fromUtf8(starter.readAll())
                       : QString();
    text.replace(placeholder, R"(\1\2 )" + starterPrompt() + "\n\\1");
    workspace.addProgram((problem ? problem->id() : "program") + '.' + extension, text.toStdString(),
                         {problem});
}

void reopenAsProgram(Workspace& workspace, SceneDocument& document) {
    const QString path = document.file().path();
    Document* before = workspace.current();
    if (languageOf(path) && !document.isModified()) {
        workspace.openProgram(path);
    } else {
        // No file has it under this name, so it is unsaved.
        workspace.addProgram("program." + guessExtension(*document.text()), *document.text(), {})
            .history()
            .resetClean();
    }
    workspace.remove(&document);
    workspace.activate(before);
}

ProgramDocument& openStudentProgram(Workspace& workspace, const Marks& marks, const Student& student) {
    const SourceFile& source = student.counted()->source;
    const auto isInName = [&](const QString& part) { return !part.isEmpty() && source.name.contains(part); };
    const bool namesStudent =
        student.identity.isEmpty() || isInName(student.identity.number) || isInName(student.identity.name);
    const QString name = namesStudent ? source.name : safeFileName(student.label()) + ' ' + source.name;
    for (ProgramDocument* open : workspace.documentsOfType<ProgramDocument>()) {
        if (open->title() == name && open->source().text == source.text && open->form() == marks.form) {
            workspace.activate(open);
            return *open;
        }
    }
    ProgramDocument& program = workspace.addProgram(name, source.text.toStdString(), marks.form);
    const Mark* mark = marks.markOf(student.counted());
    if (const ReplayPtr replay = mark ? mark->replay(source, marks.form.rules) : nullptr) {
        program.showRun(replay);
    } else if (mark && !mark->input.empty() && countOf(mark->input) <= longestShownInput) {
        program.setInput(toText(mark->input));
    }
    return program;
}

void openProgramInput(Workspace& workspace, const ProgramDocument& program) {
    const CheckForm& form = program.form();
    const Problem& problem = form.problem->engine();
    const std::string& text = program.inputToRun();
    const CheckResult* result = program.runs().result();
    if (!result || !result->counterexample() || result->counterexample()->text != text) {
        workspace.addText(form.problem->name(), text,
                          {.problem = &problem, .view = {{.settings = {form.rules}}}});
        return;
    }
    workspace
        .addText(Text::tr("Failing input"), text, {.problem = &problem, .view = result->counterexampleView()})
        .setNote([checked = *result] { return expectedAndGotText(checked); });
}

} // namespace stepboard
