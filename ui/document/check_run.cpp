#include "ui/document/check_run.h"

#include "ui/base/text.h"
#include "ui/check/report.h"
#include "ui/files/no_case.h"
#include "ui/problems/problems.h"

#include <QDir>
#include <QProcess>

namespace stepboard {
namespace {

QString remarkOn(const Run& run, const std::optional<Answer>& expected) {
    if (!expected) {
        return Text::tr("This is not a valid input for the problem, so the output is not judged.");
    }
    const RunVerdict verdict = judgeRun(run, *expected);
    return verdict == RunVerdict::Passed ? Text::tr("It gets this input right.")
                                         : expectedAndGotText(Trial{{}, {}, *expected, run, verdict});
}

} // namespace

CheckRequest CheckForm::request() const {
    return {.problem = problem,
            .limits = {.seconds = seconds > 0 ? std::optional<double>(seconds) : std::nullopt,
                       .isConfined = isConfined},
            .options = {rules, static_cast<std::uint64_t>(seed)}};
}

CheckRun::CheckRun() : form_{problemUis().front()} {
    connect(&worker_, &Worker::busyChanged, this, &CheckRun::changed);
    connect(&watch_, &FileWatch::fileChanged, this, [this] {
        const SourceFile before = source_;
        readSource();
        if (rechecksOnSave_ && source_.language && source_ != before) {
            start();
        }
        Q_EMIT changed();
    });
}

void CheckRun::clearResult() {
    stop();
    outcome_.reset();
    failedOn_.reset();
    compiled_.reset();
    singleRunOutput_ = nullptr;
    showsOutput_ = false;
}

void CheckRun::setForm(const CheckForm& form) {
    if (form != form_) {
        form_ = form;
        clearResult();
        Q_EMIT changed();
    }
}

void CheckRun::setProgram(const QString& program) {
    program_ = program;
    form_.isConfined = true;
    clearResult();
    watch_.watch(QFileInfo(request().source).isFile() ? request().source : QString());
    readSource();
    Q_EMIT changed();
}

void CheckRun::setSource(const QString& path) {
    setProgram(QDir::toNativeSeparators(path));
    const ProblemUi* named = problemNamedIn(path, source_.text.toStdString());
    setForm({named ? named : form_.problem});
}

void CheckRun::adoptResult(const QString& path, const CheckForm& form, const CheckResult& result) {
    setProgram(QDir::toNativeSeparators(path));
    setForm(form);
    rechecksOnSave_ = true;
    if (source_ == result.source) {
        finish(result);
        Q_EMIT changed();
    } else {
        start();
    }
}

void CheckRun::readSource() {
    const QString path = request().source;
    const Outcome<SourceFile> file = QFileInfo(path).isFile() ? SourceFile::load(path) : SourceFile{};
    source_ = file ? *file : SourceFile{};
}

CheckRequest CheckRun::request() const {
    CheckRequest request = form_.request();
    const QString typed = program_.trimmed();
    if (languageOf(typed) && (QFileInfo::exists(typed) || !typed.contains(' '))) {
        request.source = typed;
    } else {
        request.command = QFileInfo::exists(typed) ? QStringList{typed} : QProcess::splitCommand(typed);
    }
    return request;
}

void CheckRun::start() {
    CheckRequest asked = request();
    asked.options.extraInput = failedOn_;
    readSource();
    outcome_.reset();
    singleRunOutput_ = nullptr;
    showsOutput_ = false;
    rechecksOnSave_ = true;
    worker_.start([asked](const Progress& progress) { return checkProgram(asked, progress); },
                  [this](const Outcome<CheckResult>& outcome) { finish(outcome); });
}

void CheckRun::finish(const Outcome<CheckResult>& outcome) {
    outcome_ = outcome;
    if (outcome && outcome->counterexample()) {
        failedOn_ = outcome->counterexample()->input;
        Q_EMIT foundInput(*outcome, *failedOn_);
    } else if (outcome && outcome->passed() && failedOn_) {
        Q_EMIT foundInput(*outcome, *std::exchange(failedOn_, std::nullopt));
    }
}

void CheckRun::runOnInput(std::string input, std::optional<AnyInput> read) {
    struct Tried {
        Program program;
        Run run;
        std::optional<Answer> expected;
    };
    const auto work = [asked = request(), last = compiled_, input = std::move(input),
                       read = std::move(read)](const Progress& progress) -> Outcome<Tried> {
        try {
            const Program program = asked.build(progress, last);
            return Tried{program, program.compiles() ? program.run(input, progress) : Run{},
                         read ? std::optional(asked.problem->engine().answer(*read, asked.options.reference))
                              : std::nullopt};
        } catch (const CannotRun& stop) {
            return stop.failure;
        }
    };
    worker_.start(work, [this](const Outcome<Tried>& outcome) {
        compiled_ = outcome ? std::optional(outcome->program) : std::nullopt;
        showsOutput_ = true;
        singleRunOutput_ = [outcome] {
            if (!outcome || !outcome->program.compiles()) {
                return outcome ? outcome->program.compilerOutput() : outcome.error().message;
            }
            return remarkOn(outcome->run, outcome->expected) + "\n\n" + rawOutputOf(outcome->run);
        };
    });
}

void CheckRun::stop() {
    rechecksOnSave_ = false;
    worker_.cancel();
}

QString CheckRun::output() const {
    if (singleRunOutput_) {
        return singleRunOutput_();
    }
    return result() ? rawOutputOf(*result()) : QString();
}

void CheckRun::setShowsOutput(bool shows) {
    showsOutput_ = shows;
    Q_EMIT changed();
}

} // namespace stepboard
