#include "ui/marks/versions.h"

#include "ui/files/no_case.h"
#include "ui/marks/extract_programs.h"

#include <QRegularExpression>

namespace stepboard {
namespace {

using Programs = std::vector<const Submission*>;

/// Returns the path that the student chose, without its extension or the number that Canvas adds to a
/// resubmitted file.
QString ownStemOf(const Submission& program) {
    static const QRegularExpression resubmitted(R"(-\d\d?$)");
    const QString stem = withoutExtensions(program.ownPath);
    return program.upload > 0 ? QString(stem).remove(resubmitted) : stem;
}

/// Returns whether Teams has put `program` into an earlier "Version N" folder of the same assignment.
bool isReplacedBy(const Submission& program, const Submission& other) {
    static const QRegularExpression folder(R"(^(.*/|)(?:Version|버전) (\d+)/)");
    const QRegularExpressionMatch own = folder.match(program.ownPath);
    const QRegularExpressionMatch others = folder.match(other.ownPath);
    return own.hasMatch() && others.hasMatch() && own.captured(1) == others.captured(1) &&
           own.captured(2).toInt() < others.captured(2).toInt();
}

/// Returns whether `program` is surely the later version. Neither is, if their names and their times
/// disagree.
bool isLater(const Submission& program, const Submission& other) {
    constexpr int copyingSeconds = 60; // Files that were copied together get times in no useful order.
    if (program.upload > 0 && other.upload > 0) {
        return program.upload > other.upload;
    }
    const VersionMarks own = versionMarksIn(ownStemOf(program));
    const VersionMarks others = versionMarksIn(ownStemOf(other));
    const qint64 lead = program.modified - other.modified;
    if (own.isLaterThan(others)) {
        return lead >= -copyingSeconds;
    }
    return lead > copyingSeconds && !others.isLaterThan(own) &&
           program.source.language == other.source.language;
}

/// Keeps only the programs that pass the test, unless none does.
void prefer(Programs& programs, const std::function<bool(const Submission&)>& test) {
    Programs passing;
    std::ranges::copy_if(programs, std::back_inserter(passing),
                         [&](const Submission* each) { return test(*each); });
    if (!passing.empty()) {
        programs = std::move(passing);
    }
}

} // namespace

QString latestProgramOf(const Student& student, const ProblemUi& problem) {
    constexpr int mostCompared = 50;
    Programs programs = student.programs();
    if (programs.size() <= 1 || programs.size() > mostCompared) {
        return programs.size() == 1 ? programs.front()->path : QString();
    }
    const auto titleOf = [&](const Submission& each) {
        return titleOfProgram(ownStemOf(each), student.identity);
    };
    prefer(programs, [&](const Submission& each) {
        const ProblemUi* named = problemNamedIn(each.ownPath, {});
        return !named || named == &problem;
    });
    prefer(programs, [&](const Submission& each) {
        return std::ranges::none_of(programs,
                                    [&](const Submission* other) { return isReplacedBy(each, *other); });
    });
    // A helper or a "Hello World" beside the solution is no rival, but a broken version of it is.
    QStringList solutions;
    for (const Submission* each : programs) {
        solutions += readsInput(each->source) ? QStringList(titleOf(*each)) : QStringList();
    }
    prefer(programs, [&](const Submission& each) { return solutions.contains(titleOf(each)); });
    for (const Submission* each : programs) {
        const auto givesWay = [&](const Submission* other) {
            return other->source.text == each->source.text ||
                   (titleOf(*other) == titleOf(*each) && isLater(*each, *other));
        };
        if (std::ranges::all_of(programs, givesWay)) {
            return each->path;
        }
    }
    return {};
}

} // namespace stepboard
