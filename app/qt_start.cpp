#include "app/qt_start.h"

#include "app/console.h"
#include "ui/base/language.h"
#include "ui/base/platform/platform.h"
#include "ui/base/text.h"
#include "ui/figure/text_style.h"

#include <QApplication>

namespace stepboard {
namespace {

/// Qt gets none of the user's arguments: it would take some of ours, such as `--title`, for its own.
template <typename Application>
std::unique_ptr<QCoreApplication> start() {
    static std::string name = "stepboard";
    static int count = 1;
    static std::array<char*, 2> arguments{name.data(), nullptr};
    auto application = std::make_unique<Application>(count, arguments.data());
    setLanguage(currentLanguage());
    return application;
}

QString startUpMessages;

} // namespace

std::unique_ptr<QCoreApplication> startOffscreen() {
    qputenv("QT_QPA_PLATFORM", platform::headlessPlugin());
    qunsetenv("QT_QPA_PLATFORMTHEME"); // A desktop's theme plug-in may want a display of its own.
    // Qt warns of a missing session folder, which a command with no display does not need.
    const QtMessageHandler usual = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
            if (!message.startsWith("QStandardPaths") || type == QtFatalMsg) {
                printMessage(message);
            }
        });
    auto application = start<QGuiApplication>();
    qInstallMessageHandler(usual);
    return application;
}

std::unique_ptr<QCoreApplication> startWithWindows() {
    const QtMessageHandler usual = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
            if (type == QtFatalMsg) {
                printMessage(
                    "stepboard: " +
                    Text::tr("there is no display to open a window on. The commands solve, export, generate, "
                             "check and grade need none.") +
                    startUpMessages);
                std::_Exit(SystemFailure);
            }
            startUpMessages += startUpMessages.isEmpty() ? "\n(" + message.trimmed() + ')' : QString();
        });
    auto application = start<QApplication>();
    qInstallMessageHandler(usual);
    return application;
}

void warnIfHangulIsMissing() {
    if (currentLanguage() == "ko" && !hasHangulFont()) {
        const LanguageScope readable("en");
        printMessage("stepboard: " + Text::tr("no installed font has Hangul, so Korean text will appear as "
                                              "boxes. Install Noto Sans CJK or Nanum."));
    }
}

} // namespace stepboard
