#include "ui/run/tool_check.h"

#include "ui/base/text.h"

#include <QRegularExpression>

#include <mutex>

namespace stepboard {
namespace {

/// Returns the first line that tells of an error, or else the first of all.
QString firstErrorIn(const QString& messages) {
    const QStringList lines = messages.trimmed().split('\n');
    return printable(lines.filter("error", Qt::CaseInsensitive).value(0, lines.front()).left(200));
}

/// Returns whether a tool's message matches a pattern, in which all quotes are straight. An empty pattern
/// matches nothing.
bool matches(const QString& message, const QString& pattern) {
    return !pattern.isEmpty() && withStraightQuotes(message).contains(QRegularExpression(pattern));
}

/// Builds and runs `resources/run/STEM.*`, and returns what went wrong, if anything did.
std::optional<QString> errorOfKnownProgram(const QString& stem, const Language& language, bool isConfined,
                                           const Progress& progress) {
    SourceFile source = *SourceFile::load(":/run/" + stem + '.' + language.extensions.front());
    source.language = &language;
    const Program program(source, {.isConfined = isConfined}, progress);
    if (!program.compiles()) {
        return firstErrorIn(program.compilerOutput());
    }
    const Run run = program.run("41\n", progress);
    return judgeRun(run, {42}) == RunVerdict::Passed
               ? std::nullopt
               : std::optional(firstErrorIn(toText(run.errors + run.output)));
}

/// Returns whether the tools run what the judge's did. Throws if they run nothing. That is not remembered, as
/// they may be repaired meanwhile.
bool areAsNewAsTheJudges(const Program& program, bool isConfined, const Progress& progress) {
    static std::mutex mutex;
    static std::map<std::pair<QString, bool>, bool> known;
    const Language& language = *program.source().language;
    const std::pair key(program.tool(), isConfined);
    const std::scoped_lock lock(mutex);
    if (!known.contains(key)) {
        const bool isNew = !errorOfKnownProgram("modern", language, isConfined, progress);
        if (const auto error =
                isNew ? std::nullopt : errorOfKnownProgram("plain", language, isConfined, progress)) {
            throw CannotRun(
                {fill(Text::tr("this program cannot be checked here, since %1 fails on a program that "
                               "is known to be right (%2): install %3 again"),
                      program.tool(), *error, packageFor(language.tools.front())),
                 Failure::Kind::System});
        }
        known[key] = isNew;
    }
    return known[key];
}

} // namespace

QString withStraightQuotes(QString messages) {
    return messages.replace(u'‘', '\'').replace(u'’', '\'');
}

void verifyTools(const Program& program, const Run* failure, bool isConfined, const Progress& progress) {
    const Language* language = program.source().language;
    if (!language || areAsNewAsTheJudges(program, isConfined, progress)) {
        return;
    }
    const QString errors = failure ? toText(failure->errors) : program.compilerOutput();
    const bool mayBeTooNew = failure ? matches(errors, language->newerFeatureError)
                                     : !matches(firstErrorIn(errors), language->errorInEveryVersion);
    if (mayBeTooNew) {
        throw CannotRun(
            {fill(Text::tr("this program cannot be checked here, since %1 is older than the judge's and "
                           "does not accept it (%2): install a newer %3"),
                  program.tool(), firstErrorIn(errors), packageFor(language->tools.front())),
             Failure::Kind::System});
    }
}

} // namespace stepboard
