#include "ui/base/platform/platform.h"

#include <QCoreApplication>
#include <QDir>
#include <qt_windows.h>

#include <csignal>
#include <fcntl.h>
#include <io.h>

namespace stepboard::platform {
namespace {

constexpr UINT koreanCodePage = 949;

/// Those that exist, the newest version first. Any part of the pattern may have a `*`.
QStringList foldersLike(const QString& root, const QString& pattern) {
    QStringList found(root.isEmpty() ? 0 : 1, QDir::fromNativeSeparators(root) + '/');
    for (const QString& part : pattern.split('/')) {
        for (const QString& folder : std::exchange(found, {})) {
            for (const QFileInfo& entry :
                 QDir(folder).entryInfoList({part}, QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
                found << entry.filePath();
            }
        }
    }
    return found;
}

/// Null if the stream goes to a file or a pipe.
HANDLE consoleOf(std::FILE* stream) {
    HANDLE handle = GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0 ? handle : nullptr;
}

void (*interruptionHandler)(int signal) = nullptr;

BOOL WINAPI onConsoleEvent(DWORD event) {
    interruptionHandler(SIGINT);
    if (event == CTRL_CLOSE_EVENT) {
        Sleep(INFINITE); // Returning would end the program before it has cleared up.
    }
    return TRUE;
}

} // namespace

const QString& programFolder() {
    static const QString folder = QCoreApplication::applicationDirPath();
    return folder;
}

QString supervisorPath() {
    return {};
}

const ToolConfig& toolConfig() {
    static const ToolConfig tools{
        .pythonNames = {"python", "py", "python3"},
        .gcc = {"-static -Wl,--stack,536870912 -Wl,--wrap=system -include %2/no_shell.h", {"run/no_shell.h"}},
        .python = {"%2/large_stack.py", {"run/large_stack.py"}},
        // Node's own stack has 8 MB.
        .node = {"--stack-size=7000 --require %2/dev_stdin.js", {"run/dev_stdin.js"}},
        .packages = {{"gcc", "MinGW (Dev-C++, Code::Blocks, MSYS2)"},
                     {"g++", "MinGW (Dev-C++, Code::Blocks, MSYS2)"},
                     {"python3", "Python 3 (python.org)"},
                     {"default-jdk", "JDK (adoptium.net)"},
                     {"nodejs", "Node.js (nodejs.org)"},
                     {"kotlin", "Kotlin (kotlinlang.org)"}},
        .hasWindowsLibrary = true,
        .searchesProgramFolder = true};
    return tools;
}

QProcessEnvironment inheritedEnvironment() {
    QProcessEnvironment kept;
    for (const char* name :
         {"ComSpec", "JAVA_HOME", "PATH", "PATHEXT", "SystemDrive", "SystemRoot", "windir"}) {
        if (qEnvironmentVariableIsSet(name)) {
            kept.insert(name, qEnvironmentVariable(name));
        }
    }
    return kept;
}

QStringList commandThatCreates(const QString& path) {
    return {qEnvironmentVariable("SystemRoot") + "/System32/cmd.exe",
            "/d",
            "/c",
            "copy",
            "nul",
            QDir::toNativeSeparators(path)};
}

/// Their installers leave the path alone, or offer to.
QStringList toolFolders() {
    QStringList folders;
    const QString programs = qEnvironmentVariable("LOCALAPPDATA") + "/Programs";
    for (const QString& root :
         {programFolder(), qEnvironmentVariable("SystemDrive"), qEnvironmentVariable("ProgramFiles"),
          qEnvironmentVariable("ProgramFiles(x86)"), programs}) {
        for (const char* pattern :
             {"msys64/ucrt64/bin", "msys64/mingw64/bin", "mingw*/bin", "w64devkit/bin", "TDM-GCC*/bin",
              "CodeBlocks/MinGW/bin", "Embarcadero/Dev-Cpp/TDM-GCC*/bin", "Dev-Cpp/MinGW*/bin",
              "JetBrains/CLion*/bin/mingw/bin", "Python*", "Python/Python3*", "jdk*/bin", "Java/jdk*/bin",
              "Eclipse Adoptium/jdk*/bin", "Microsoft/jdk*/bin", "node*", "kotlinc/bin"}) {
            folders << foldersLike(root, pattern);
        }
    }
    return folders;
}

QString fromKoreanBytes(const QByteArray& bytes) {
    std::wstring text(bytes.size(), L'\0');
    text.resize(MultiByteToWideChar(koreanCodePage, 0, bytes.data(), static_cast<int>(bytes.size()),
                                    text.data(), static_cast<int>(text.size())));
    return QString::fromStdWString(text);
}

QByteArray toKoreanBytes(const QString& text) {
    QByteArray bytes(2 * text.size(), '\0');
    bytes.resize(WideCharToMultiByte(koreanCodePage, WC_NO_BEST_FIT_CHARS, text.toStdWString().c_str(),
                                     static_cast<int>(text.size()), bytes.data(),
                                     static_cast<int>(bytes.size()), nullptr, nullptr));
    return bytes;
}

const char* headlessPlugin() {
    return "windows:dpiawareness=1"; // It opens no window, and an older Windows warns of the usual level.
}

void prepareStreams() {
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (_fileno(stream) >= 0 && _isatty(_fileno(stream)) == 0) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
}

void write(std::FILE* stream, std::string_view text) {
    if (HANDLE console = consoleOf(stream)) {
        const std::wstring wide = QString::fromUtf8(QByteArrayView(text)).toStdWString();
        WriteConsoleW(console, wide.c_str(), static_cast<DWORD>(wide.size()), nullptr, nullptr);
    } else {
        std::fwrite(text.data(), 1, text.size(), stream);
    }
}

bool errorsGoToTerminal() {
    return consoleOf(stderr) != nullptr;
}

// Qt keeps a `thread_local` stack for compiled patterns. MinGW frees such an object before it runs the
// destructor, so a thread that had matched one would free a stray address as it ended.
void prepareThreads() {
#ifdef __MINGW32__
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif
}

void surviveFileSizeLimit() {}

void onInterruption(void (*handler)(int signal)) {
    interruptionHandler = handler;
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

// As its DLL is unloaded, MinGW's C++ library can wait for ever for a lock of a thread that is gone.
int finish(int status) {
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
    return status;
}

void endByInterruption(int /*signal*/) {
    std::_Exit(finish(static_cast<int>(STATUS_CONTROL_C_EXIT)));
}

} // namespace stepboard::platform
