#pragma once

#include "app/console.h"
#include "ui/scene/problem_ui.h"

#include <QCommandLineParser>

namespace stepboard {

struct Flag {
    QStringList names;
    QString valueName; ///< Empty for a switch.
    QString help;
};

using Flags = std::vector<Flag>;

Flags operator+(Flags a, const Flags& b);

/// A command's parsed flags. A bad value is reported once, by `fault`, so that reading them needs no checks.
class Arguments {
public:
    Arguments(const QStringList& words, const Flags& flags);

    bool has(const QString& flag) const { return known_.contains(flag) && parser_.isSet(flag); }
    /// Returns the names of the flags that were given.
    QStringList given() const { return parser_.optionNames(); }
    QString text(const QString& flag) const { return has(flag) ? parser_.value(flag) : QString(); }
    QStringList texts(const QString& flag) const { return has(flag) ? parser_.values(flag) : QStringList(); }
    /// Of every use of the flag, split at commas.
    QStringList list(const QString& flag) const;
    /// Empty if the flag is absent.
    QString oneOf(const QString& flag, const QStringList& allowed);
    std::optional<int> number(const QString& flag, Range range);
    std::optional<double> seconds(const QString& flag, double least, double most);
    std::uint64_t seed();
    const ProblemUi* problem(const QString& name);

    QStringList operands() const { return parser_.positionalArguments(); }
    /// How many of the operands came after `--`.
    qsizetype verbatimCount() const { return verbatim_; }

    void refuse(const QString& message);
    void refuseValue(const QString& flag, const QString& expected);
    const QString& fault() const { return fault_; }

private:
    QCommandLineParser parser_;
    QStringList known_;
    qsizetype verbatim_ = 0;
    QString fault_;
};

struct Command {
    QString name; ///< Empty for the window.
    QStringList usages;
    QString summary;
    Flags flags;
    int (*run)(Arguments& arguments) = nullptr;
};

// One file each.
Command windowCommand();
Command solveCommand();
Command exportCommand();
Command generateCommand();
Command checkCommand();
Command gradeCommand();

/// Tells the arguments' fault, and gives its exit status.
ExitStatus failUsage(const Arguments& arguments);

} // namespace stepboard
