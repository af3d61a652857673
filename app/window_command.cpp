#include "app/qt_start.h"
#include "app/view_flags.h"
#include "ui/base/text.h"
#include "ui/lesson/lesson_file.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QFileInfo>
#include <QThreadPool>

namespace stepboard {
namespace {

/// Standard input and pipes can be read only once, and only here may the program wait for them.
bool isStream(const QString& path) {
    const QFileInfo info(path);
    return path == "-" || (info.exists() && !info.isFile() && !info.isDir());
}

/// Refuses the flags of a view unless there is an input to show in it. A lesson's slides hold their own
/// views.
void refuseViewWithoutInput(Arguments& arguments) {
    if (!std::ranges::all_of(arguments.operands(), isLessonPath)) {
        return;
    }
    for (const QString& flag : arguments.givenFlags()) {
        if (flag != "theme" && flag != "lang") {
            arguments.setError(fill(Text::tr("--%1 applies to an input, and none was given"), flag));
        }
    }
}

int showWindow(const QStringList& paths, const std::map<QString, InputFile>& streams,
               const OpenRequest& request) {
    Workspace workspace;
    MainWindow window(workspace);
    window.show();
    for (const QString& path : paths) {
        if (const auto stream = streams.find(path); stream != streams.end()) {
            workspace.addInput(
                displayPath(path), [file = stream->second] { return Content(file); }, request, false);
        } else {
            workspace.open(path, request, false);
        }
    }
    window.files().offerToRestoreDrafts();
    return QApplication::exec();
}

int runWindow(Arguments& arguments) {
    const OpenRequest request = openRequestFrom(arguments);
    const Theme* theme = themeFrom(arguments);
    refuseViewWithoutInput(arguments);
    if (!arguments.error().isEmpty()) {
        return failUsage(arguments);
    }
    std::map<QString, InputFile> streams;
    for (const QString& path : arguments.operands()) {
        if (isStream(path)) {
            Outcome<InputFile> file = loadInput(path);
            if (!file) {
                return reportFailure(file.error());
            }
            streams.emplace(path, std::move(*file));
        }
    }
    const auto application = startWithWindows();
    QApplication::setWindowIcon(QIcon(":/icons/stepboard.png"));
    QApplication::setDesktopFileName("stepboard");
    Appearance::instance().start(theme ? theme->id : QString(), arguments.text("lang"));
    warnIfHangulIsMissing();
    const int status = showWindow(arguments.operands(), streams, request);
    // Jobs were cancelled with the window, and need Qt while they clear up.
    QThreadPool::globalInstance()->waitForDone();
    return status;
}

} // namespace

Command windowCommand() {
    return {
        {},
        {"[FILE...]"},
        Text::tr("Open inputs, lessons, programs or classes in the window. The flags set the initial view."),
        caseFlags() + settingFlags(true) + viewFlags() +
            Flags{{{"version"}, {}, Text::tr("Print the version")}},
        runWindow};
}

} // namespace stepboard
