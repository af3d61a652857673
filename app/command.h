#pragma once

#include "app/console.h"
#include "ui/scene/problem_ui.h"

#include <QCommandLineParser>

namespace stepboard {

/// The definition of one command-line option.
struct Flag {
    QStringList names; ///< Without dashes. A short name comes before the long one.
    QString valueName; ///< What the help shows for its value. Empty if it takes none.
    QString help;
};

using Flags = std::vector<Flag>;

Flags operator+(Flags a, const Flags& b);

/// A command's parsed flags and operands. A getter that meets a bad value records an error and returns as if
/// the flag were absent. So read them all first, and then test `error()` once.
class Arguments {
public:
    /// Parses `commandLine`, which must not include the program's name. A flag that is not in `flags`, or
    /// that lacks its value, sets `error()`.
    Arguments(const QStringList& commandLine, const Flags& flags);

    bool has(const QString& flag) const { return known_.contains(flag) && parser_.isSet(flag); }
    /// Returns the names of the flags that were given.
    QStringList givenFlags() const { return parser_.optionNames(); }
    /// Returns the flag's value, or an empty string if the flag is absent. If it is given several times, this
    /// returns the last value and `texts` returns them all.
    QString text(const QString& flag) const { return has(flag) ? parser_.value(flag) : QString(); }
    QStringList texts(const QString& flag) const { return has(flag) ? parser_.values(flag) : QStringList(); }
    /// Returns the values of every use of the flag, split at commas.
    QStringList list(const QString& flag) const;
    /// Returns the flag's value, which must be one of `allowed`. Empty if the flag is absent.
    QString oneOf(const QString& flag, const QStringList& allowed);
    /// Returns the flag's value, which must be a whole number within `range`. Returns nothing if the flag is
    /// absent or its value is bad.
    std::optional<int> number(const QString& flag, Range range);
    /// Returns the flag's value, which must be from `least` to `most`. Returns nothing if the flag is absent
    /// or its value is bad. `least` must be above 0, because an absent flag or a text that is no number is
    /// read as 0.
    std::optional<double> seconds(const QString& flag, double least, double most);
    /// Returns the value of `--seed`, or 1.
    std::uint64_t seed();
    /// Returns the problem with this id or BOJ number. If there is none, it records an error and returns
    /// null.
    const ProblemUi* problem(const QString& name);

    /// Returns the arguments that are not flags, including those after `--`.
    QStringList operands() const { return parser_.positionalArguments(); }
    /// Returns how many of the operands came after `--`.
    qsizetype verbatimCount() const { return verbatim_; }

    /// Records a usage error, unless there is one already.
    void setError(const QString& message);
    /// Records the error "--FLAG: expected EXPECTED, but found VALUE".
    void setValueError(const QString& flag, const QString& expected);
    /// Returns the first usage error, or an empty string if there is none.
    const QString& error() const { return error_; }

private:
    QCommandLineParser parser_;
    QStringList known_;
    qsizetype verbatim_ = 0;
    QString error_;
};

/// One subcommand, such as `solve`: its help, its flags and the function that runs it.
struct Command {
    QString name; ///< Empty for the window.
    QStringList usages;
    QString summary;
    Flags flags;
    int (*run)(Arguments& arguments) = nullptr; ///< Returns the exit status.
};

// Each is defined in NAME_command.cpp.
Command windowCommand();
Command solveCommand();
Command exportCommand();
Command generateCommand();
Command checkCommand();
Command traceCommand();
Command gradeCommand();

/// Prints `arguments.error()` with a hint at `--help`, and returns `BadUsage`.
ExitStatus failUsage(const Arguments& arguments);

} // namespace stepboard
