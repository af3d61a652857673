#pragma once

#include "engine/core/progress.h"
#include "ui/base/outcome.h"

#include <QJsonObject>

#include <string_view>

namespace stepboard {

/// Stepboard's exit statuses. `ProgramFailed` means that the checked program did not pass.
enum ExitStatus : std::uint8_t { Success = 0, ProgramFailed = 1, BadUsage = 2, SystemFailure = 3 };

/// Prints a result on standard output. It adds no line end.
void print(std::string_view text);
/// Prints an object as one line of standard output.
void printJson(const QJsonObject& object);
/// Prints a note or an error on standard error, with a line end.
void printMessage(const QString& line);
/// Prints the failure's message, unless it is empty, and returns the exit status for its kind.
ExitStatus reportFailure(const Failure& failure);

/// Returns the program's shared `Progress`. From this call on, Ctrl+C and the like cancel it instead of
/// ending the program, so that a command can clean up first.
const Progress& interruptibleProgress();
/// Ends the program as the signal that cancelled that progress would have.
[[noreturn]] void endAsInterrupted();

/// Shows the percentage of `progress` on standard error for as long as it lives, if that is a terminal.
class ProgressLine {
public:
    explicit ProgressLine(const Progress& progress);
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace stepboard
