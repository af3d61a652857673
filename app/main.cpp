#include "app/command.h"
#include "ui/base/language.h"
#include "ui/base/platform/platform.h"
#include "ui/base/text.h"

#include <QCoreApplication>

#include <cstdio>

namespace stepboard {
namespace {

std::vector<Command> commands() {
    std::vector<Command> all{windowCommand(), solveCommand(), exportCommand(), generateCommand(),
                             checkCommand(),  traceCommand(), gradeCommand()};
    for (Command& command : all) {
        command.flags.push_back(
            {{"lang"}, languageCodes().join('|'), Text::tr("The language (default: the system's)")});
        command.flags.push_back({{"h", "help"}, {}, Text::tr("Show this help")});
    }
    return all;
}

QString usageOf(const Command& command) {
    QString text;
    for (const QString& usage : command.usages) {
        text += "stepboard " + usage + '\n';
    }
    return text + "    " + command.summary + '\n';
}

QString helpOf(const Command& command) {
    QString text;
    for (const Command& each : command.name.isEmpty() ? commands() : std::vector{command}) {
        text += usageOf(each);
    }
    text += '\n' + Text::tr("Flags:") + '\n';
    for (const Flag& flag : command.flags) {
        const QString spelling = (flag.names.size() > 1 ? '-' + flag.names.front() + ", " : QString()) +
                                 "--" + flag.names.back() + ' ' + flag.valueName;
        text += "  " + spelling.trimmed() + "\n      " + flag.help + '\n';
    }
    return text;
}

/// Finds `--lang` ahead of the real parsing, since defining the flags already translates their help.
QString languageIn(QStringList commandLine) {
    commandLine = commandLine.mid(0, commandLine.indexOf("--"));
    const QString joined = commandLine.filter("--lang=").value(0).section('=', 1);
    const QString code =
        commandLine.contains("--lang") ? commandLine.value(commandLine.lastIndexOf("--lang") + 1) : joined;
    return languageCodes().contains(code) ? code : systemLanguage();
}

int dispatch(QStringList commandLine) {
    setLanguage(languageIn(commandLine));
    const std::vector<Command> all = commands();
    // `--lang` belongs to every command, so it may come before the command's name.
    const qsizetype at = commandLine.value(0) == "--lang"
                             ? 2
                             : static_cast<qsizetype>(commandLine.value(0).startsWith("--lang="));
    const auto named = std::find_if(all.begin() + 1, all.end(),
                                    [&](const Command& c) { return c.name == commandLine.value(at); });
    const Command& command = named == all.end() ? all.front() : *named;
    if (named != all.end()) {
        commandLine.removeAt(at);
    }
    Arguments arguments(commandLine, command.flags);
    arguments.oneOf("lang", languageCodes());
    if (!arguments.error().isEmpty()) {
        return failUsage(arguments);
    }
    if (arguments.has("help") || arguments.has("version")) {
        print(arguments.has("help") ? helpOf(command).toStdString() : "stepboard " STEPBOARD_VERSION "\n");
        return Success;
    }
    return command.run(arguments);
}

/// Returns the arguments, decoded by a temporary Qt application. Which kind of application the command needs
/// depends on what they say.
QStringList argumentsOf(int count, char** values) {
    const QCoreApplication application(count, values);
    platform::programFolder();
    return QCoreApplication::arguments().mid(1);
}

int statusOf(int count, char** values) {
    try {
        const int status = dispatch(argumentsOf(count, values));
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
            return reportFailure(
                {"stepboard: " + Text::tr("standard output could not be written"), Failure::Kind::System});
        }
        return status;
    } catch (const Cancelled&) {
        endAsInterrupted();
    } catch (const std::bad_alloc&) {
        return reportFailure({"stepboard: " + Text::tr("there is not enough memory"), Failure::Kind::System});
    }
}

} // namespace
} // namespace stepboard

int main(int count, char** values) {
    using namespace stepboard;
    QCoreApplication::setOrganizationName("stepboard");
    QCoreApplication::setApplicationName("stepboard");
    QCoreApplication::setApplicationVersion(STEPBOARD_VERSION);
    platform::prepareThreads();
    platform::prepareStreams();
    platform::surviveFileSizeLimit();
    return platform::finish(statusOf(count, values));
}
