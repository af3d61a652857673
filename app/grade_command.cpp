#include "app/check_flags.h"
#include "app/qt_start.h"
#include "ui/base/text.h"
#include "ui/files/input_file.h"
#include "ui/files/saving.h"
#include "ui/marks/feedback.h"
#include "ui/marks/grading.h"
#include "ui/marks/marks_file.h"
#include "ui/marks/marks_text.h"
#include "ui/marks/students.h"

#include <QFileInfo>

#include <cstdio>

namespace stepboard {
namespace {

/// Returns the marks that `--marks` holds, or empty ones if there is no such file yet.
Outcome<Marks> earlierMarks(const Arguments& arguments, const CheckForm& form) {
    const QString path = arguments.text("marks");
    if (QFileInfo(path).size() == 0) {
        return Marks{.name = classNameOf(arguments.operands().back()), .form = form};
    }
    const Outcome<QByteArray> bytes = readBytes(path);
    if (!bytes) {
        return bytes.error();
    }
    Outcome<Marks> marks = parseMarks(*bytes);
    if (!marks) {
        return fileError(path, marks.error());
    }
    if (marks->form.problem != form.problem) {
        return fileError(path, {fill(Text::tr("these are marks for %1. Choose another file"),
                                     marks->form.problem->title())});
    }
    // A setting that no flag gives stays as it was saved.
    CheckForm& kept = marks->form;
    kept.isConfined = form.isConfined;
    kept.seconds = form.seconds ? form.seconds : kept.seconds;
    kept.megabytes = form.megabytes ? form.megabytes : kept.megabytes;
    kept.seed = arguments.has("seed") ? form.seed : kept.seed;
    if (std::ranges::any_of(form.problem->ruleSettings(),
                            [&](const Setting& rule) { return arguments.has(rule.id()); })) {
        kept.rules = form.rules;
    }
    return marks;
}

Outcome<Marks> readClass(const Arguments& arguments, const CheckForm& form) {
    const QString origin = arguments.operands().back();
    Outcome<Marks> marks = earlierMarks(arguments, form);
    const Outcome<std::vector<Submission>> files = marks ? readSubmissions(origin) : marks.error();
    if (!files) {
        return files.error();
    }
    takeSubmissions(*marks, origin, *files);
    if (const QString path = arguments.text("class-list"); arguments.has("class-list")) {
        const Outcome<QString> text = readClassListText(path);
        const Outcome<ClassList> list = text ? parseClassList(*text) : text.error();
        if (!list) {
            return text ? fileError(path, list.error()) : list.error();
        }
        if (list->empty()) { // It would remove the list that the marks hold.
            return fileError(path, {Text::tr("expected a row for each student, with a number and a name")});
        }
        setClassList(*marks, *list);
    }
    if (std::ranges::none_of(marks->students, &Student::isInClass)) {
        return noProgramsError(origin);
    }
    return marks;
}

/// Fails if a file that is to be written is one that has been read.
Outcome<> checkOutputs(const Marks& marks, const Arguments& arguments) {
    QStringList inputs{marks.origin, arguments.text("class-list")};
    for (const Student& student : marks.students) {
        for (const Submission& file : student.files) {
            inputs += student.isInClass() ? QStringList(marks.origin + '/' + file.path) : QStringList();
        }
    }
    const QStringList exports{arguments.text("csv"), arguments.text("feedback")};
    const Outcome<> apart = checkNotAnInput(exports, {arguments.text("marks")});
    inputs.removeIf([](const QString& path) { return QFileInfo(path).isDir(); });
    return apart ? checkNotAnInput(exports + QStringList(arguments.text("marks")), inputs) : apart;
}

void printMarks(const Marks& marks, bool asJson) {
    if (!asJson) {
        print(marksAsPlainText(marks).toStdString());
        return;
    }
    std::ranges::for_each(marksAsJson(marks), printJson);
    if (const QString note = skippedFilesNote(marks); !note.isEmpty()) {
        printMessage(note);
    }
    for (const Student& student : marks.students) {
        if (const QString question = questionAbout(student); !question.isEmpty()) {
            printMessage(student.label() + ": " + question);
        }
    }
}

/// One failure does not keep the rest from being written.
int writeFiles(const Marks& marks, const Arguments& arguments) {
    int status = Success;
    const auto report = [&](const Outcome<>& outcome) {
        status = outcome ? status : reportFailure(outcome.error());
    };
    if (arguments.has("marks")) {
        const QByteArray bytes = toJson(marks);
        report(bytes.size() > maxTextBytes ? writeError(arguments.text("marks"), tooLargeMessage())
                                           : saveAtomically(arguments.text("marks"), bytes));
    }
    if (arguments.has("csv")) {
        report(saveAtomically(arguments.text("csv"), marksAsCsv(marks)));
    }
    if (arguments.has("feedback")) {
        const auto application = startOffscreen();
        warnIfHangulIsMissing();
        report(
            writeFeedback(marks, arguments.text("feedback"), {})); // An interruption does not cut it short.
    }
    for (const QJsonObject& program : marksAsJson(marks)) {
        if (program.contains("error")) {
            report(Failure{program["file"].toString() + ": " +
                               fill(Text::tr("Not checked: %1"), program["error"].toString()),
                           Failure::Kind::System});
        }
    }
    return status;
}

/// Returns false if it was interrupted. Each program that it did not get to then says so.
bool markUntilInterrupted(Marks& marks, int jobs) {
    try {
        const ProgressLine line(interruptibleProgress());
        checkWhatChanged(Marks(marks), jobs, interruptibleProgress(),
                         [&](const QByteArray& key, const MarkPtr& mark) { marks.results[key] = mark; });
        return true;
    } catch (const Cancelled&) {
        const auto interrupted = std::make_shared<const Mark>(Mark{Text::tr("grading was interrupted")});
        for (const Submission* program : uncheckedProgramsOf(marks)) {
            marks.results[marks.resultKey(*program)] = interrupted;
        }
        return false;
    }
}

int runGrade(Arguments& arguments) {
    const CheckForm form = checkFormFrom(arguments);
    const int jobs = arguments.number("jobs", {1, 256}).value_or(defaultJobCount());
    if (arguments.operands().size() != 2) {
        arguments.setError(Text::tr("expected a problem, and one folder or zip"));
    }
    if (!arguments.error().isEmpty()) {
        return failUsage(arguments);
    }
    Outcome<Marks> marks = readClass(arguments, form);
    if (!marks) {
        return reportFailure(marks.error());
    }
    if (const Outcome<> confined =
            uncheckedProgramsOf(*marks).empty() ? Done{} : checkConfinement(form.request());
        !confined) {
        return reportFailure(confined.error());
    }
    if (const Outcome<> apart = checkOutputs(*marks, arguments); !apart) {
        return reportFailure(apart.error());
    }
    const bool isComplete = markUntilInterrupted(*marks, jobs);
    printMarks(*marks, arguments.has("json"));
    const int status = writeFiles(*marks, arguments);
    if (!isComplete) {
        std::fflush(stdout);
        endAsInterrupted();
    }
    return status;
}

} // namespace

Command gradeCommand() {
    return {"grade",
            {"grade PROBLEM FOLDER|ZIP"},
            Text::tr("Grade a class's programs, each in a sandbox, and print a score for each student."),
            Flags{{{"class-list"}, "FILE", Text::tr("A CSV file with the students' numbers and names")},
                  {{"marks"},
                   "FILE",
                   Text::tr("Keep the marks in this .stepmarks file, and check only what has changed since")},
                  {{"csv"}, "FILE", Text::tr("Also write the scores to this file")},
                  {{"feedback"},
                   "FOLDER|FILE.pdf",
                   Text::tr("Write each student's feedback into this folder, or all of it into one PDF")},
                  {{"jobs"},
                   "N",
                   Text::tr("How many programs to check at once (default: the number of cores plus one)")}} +
                checkFlags(),
            runGrade};
}

} // namespace stepboard
