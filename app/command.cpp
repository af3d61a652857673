#include "app/command.h"

#include "ui/base/text.h"
#include "ui/problems/problems.h"

namespace stepboard {

Flags operator+(Flags a, const Flags& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

Arguments::Arguments(const QStringList& commandLine, const Flags& flags)
    : verbatim_(commandLine.contains("--") ? commandLine.size() - commandLine.indexOf("--") - 1 : 0) {
    for (const Flag& flag : flags) {
        parser_.addOption({flag.names, {}, flag.valueName});
        known_ << flag.names;
    }
    if (!parser_.parse(QStringList("stepboard") + commandLine)) {
        setError(parser_.errorText());
    }
}

QStringList Arguments::list(const QString& flag) const {
    return texts(flag).join(',').split(',', Qt::SkipEmptyParts);
}

QString Arguments::oneOf(const QString& flag, const QStringList& allowed) {
    if (has(flag) && !allowed.contains(text(flag))) {
        setValueError(flag, allowed.join('|'));
        return {};
    }
    return text(flag);
}

std::optional<int> Arguments::number(const QString& flag, Range range) {
    bool isNumber = false;
    const int value = text(flag).toInt(&isNumber);
    if (isNumber && range.contains(value)) {
        return value;
    }
    if (has(flag)) {
        setValueError(flag, fill(Text::tr("a whole number from %1 to %2"), QString::number(range.low),
                                 QString::number(range.high)));
    }
    return std::nullopt;
}

std::optional<double> Arguments::seconds(const QString& flag, double least, double most) {
    if (const double value = text(flag).toDouble(); value >= least && value <= most) {
        return value;
    }
    if (has(flag)) {
        setValueError(
            flag, fill(Text::tr("seconds, from %1 to %2"), QString::number(least), QString::number(most)));
    }
    return std::nullopt;
}

std::uint64_t Arguments::seed() {
    bool isNumber = false;
    const std::uint64_t value = text("seed").toULongLong(&isNumber);
    if (has("seed") && !isNumber) {
        setValueError("seed", Text::tr("a whole number from 0 up"));
    }
    return isNumber ? value : 1;
}

const ProblemUi* Arguments::problem(const QString& name) {
    const ProblemUi* found = findProblemUi(name);
    if (!found) {
        setError(fill(Text::tr("expected a problem (%1, or its BOJ number), but found “%2”"),
                      idsOf(problemOptions()).join(", "), name));
    }
    return found;
}

void Arguments::setError(const QString& message) {
    error_ = error_.isEmpty() ? message : error_;
}

void Arguments::setValueError(const QString& flag, const QString& expected) {
    setError("--" + flag + ": " + expectedButFound(expected, text(flag)));
}

ExitStatus failUsage(const Arguments& arguments) {
    return reportFailure(
        {"stepboard: " + arguments.error() + '\n' + Text::tr("Add --help to see how the command is used.")});
}

} // namespace stepboard
