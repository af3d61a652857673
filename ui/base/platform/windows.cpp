#include "ui/base/platform/platform.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <qt_windows.h>

#include <csignal>
#include <fcntl.h>
#include <io.h>
#include <memory>
#include <mutex>
#include <psapi.h>

namespace stepboard::platform {
namespace {

constexpr UINT koreanCodePage = 949;
constexpr double ticksPerSecond = 1e7;

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// Closing it ends every process in it, also when Stepboard itself is killed.
Handle makeJob(int megabytes) {
    Handle job(CreateJobObjectW(nullptr, nullptr), CloseHandle);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                              JOB_OBJECT_LIMIT_JOB_MEMORY | JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
    // The job counts memory that is set aside and never touched, so it only backs up the watch on the peak.
    limits.JobMemoryLimit = static_cast<SIZE_T>(megabytes + 2048) << 20;
    limits.BasicLimitInformation.ActiveProcessLimit = maxProcesses;
    if (job &&
        SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits) == 0) {
        job.reset();
    }
    return job;
}

/// Quotes the arguments so that a C runtime splits the command line into the same ones again.
std::wstring commandLineOf(QStringList words) {
    static const QRegularExpression beforeQuote(R"re((\\+)(?="|\z))re");
    static const QRegularExpression plain(R"(\A[\w\-/:.=+,\\]+\z)");
    words.front() = QDir::toNativeSeparators(words.front());
    for (QString& word : words) {
        if (!word.contains(plain)) {
            word = '"' + word.replace(beforeQuote, R"(\1\1)").replace('"', R"(\")") + '"';
        }
    }
    return words.join(' ').toStdWString();
}

/// Starts the program suspended. `QProcess` would watch it from the system's thread pool, which under Wine
/// calls back too late.
Outcome<PROCESS_INFORMATION> start(const Launch& launch) {
    // One at a time, or a program would inherit the files that are open for another.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); // Inherited: a crash opens no dialog.
    std::vector<Handle> streams;
    for (const QString& path : launch.streams) {
        SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
        const bool isInput = streams.empty();
        HANDLE file =
            CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(),
                        isInput ? GENERIC_READ : GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                        &inherited, isInput ? OPEN_EXISTING : CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
        if (file == INVALID_HANDLE_VALUE) { // NOLINT(performance-no-int-to-ptr): the system's constant.
            return Failure{qt_error_string()};
        }
        streams.emplace_back(file, CloseHandle);
    }
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = streams[0].get();
    startup.hStdOutput = streams[1].get();
    startup.hStdError = streams[2].get();
    QStringList entries = launch.environment;
    entries.sort(Qt::CaseInsensitive);
    std::wstring environment = (entries.join(QChar()) + QChar()).toStdWString();
    PROCESS_INFORMATION started{};
    if (CreateProcessW(nullptr, commandLineOf(launch.command).data(), nullptr, nullptr, TRUE,
                       CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT, environment.data(),
                       QDir::toNativeSeparators(launch.folder).toStdWString().c_str(), &startup,
                       &started) == 0) {
        return Failure{qt_error_string()};
    }
    return started;
}

JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accountingOf(HANDLE job) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounting{};
    QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &accounting, sizeof accounting,
                              nullptr);
    return accounting;
}

/// The job's accounting takes in every thread and child, but Wine keeps one only for a thread.
double secondsUsed(HANDLE job, HANDLE thread) {
    const auto ticksIn = [](FILETIME time) { return qint64{time.dwHighDateTime} << 32 | time.dwLowDateTime; };
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    GetThreadTimes(thread, &unused, &unused, &kernel, &user);
    const JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounting = accountingOf(job);
    return static_cast<double>(
               std::max<qint64>(ticksIn(kernel) + ticksIn(user),
                                accounting.TotalKernelTime.QuadPart + accounting.TotalUserTime.QuadPart)) /
           ticksPerSecond;
}

int peakMegabytesOf(HANDLE process) {
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(process, &counters, sizeof counters);
    return static_cast<int>((counters.PeakWorkingSetSize + (1 << 20) - 1) >> 20);
}

/// With the signal that the judge would have seen.
Exit exitOf(DWORD code) {
    constexpr DWORD firstException = 0x8000'0000;
    if (code == STATUS_ACCESS_VIOLATION || code == STATUS_STACK_OVERFLOW) {
        return {.status = SIGSEGV, .signalled = true, .overflowedStack = code == STATUS_STACK_OVERFLOW};
    }
    if (code >= firstException) {
        return {code == STATUS_INTEGER_DIVIDE_BY_ZERO ? SIGFPE : SIGABRT, true};
    }
    return {static_cast<int>(code)};
}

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

Outcome<Exit> run(const Launch& launch, const std::function<bool()>& mayGoOn) {
    constexpr int maxWaits = 500;
    const Handle job = makeJob(launch.megabytes);
    if (!job) {
        return Failure{qt_error_string()};
    }
    const Outcome<PROCESS_INFORMATION> started = start(launch);
    if (!started) {
        return started.error();
    }
    const Handle process(started->hProcess, CloseHandle);
    const Handle thread(started->hThread, CloseHandle);
    if (AssignProcessToJobObject(job.get(), process.get()) == 0) {
        Failure failure{qt_error_string()};
        TerminateProcess(process.get(), 1);
        return failure;
    }
    ResumeThread(thread.get());
    double seconds = 0;
    int megabytes = 0;
    for (bool hasEnded = false;
         !hasEnded && seconds <= launch.seconds && megabytes <= launch.megabytes && mayGoOn();) {
        hasEnded = WaitForSingleObject(process.get(), 10) != WAIT_TIMEOUT;
        seconds = std::max(seconds, secondsUsed(job.get(), thread.get()));
        megabytes = std::max(megabytes, peakMegabytesOf(process.get()));
    }
    TerminateJobObject(job.get(), 1);
    WaitForSingleObject(process.get(), INFINITE);
    DWORD code = 0;
    GetExitCodeProcess(process.get(), &code);
    // The scratch folder cannot be removed while any of them is still on its way out.
    for (int wait = 0; wait < maxWaits && accountingOf(job.get()).ActiveProcesses > 0; ++wait) {
        Sleep(2);
    }
    Exit ended = exitOf(code);
    ended.seconds = seconds;
    ended.ranOutOfTime = seconds > launch.seconds;
    ended.megabytes = megabytes;
    ended.ranOutOfMemory = megabytes > launch.megabytes;
    return ended;
}

const QString& programFolder() {
    static const QString folder = QCoreApplication::applicationDirPath();
    return folder;
}

QString supervisorPath() {
    return {};
}

const ToolConfig& toolConfig() {
    static const ToolConfig tools{
        .pythonNames = {"py", "python", "python3"}, // The last two may only open the Microsoft Store.
        // The judge has no `pause` or `cls`. `atoi` has the type of `system`, and does nothing with them
        // either.
        .nativeFlags = "-static -Wl,--stack,536870912 -Dsystem=atoi",
        .packages = {{"gcc", "MinGW (Dev-C++, Code::Blocks, MSYS2)"},
                     {"g++", "MinGW (Dev-C++, Code::Blocks, MSYS2)"},
                     {"python3", "Python 3 (python.org)"},
                     {"default-jdk", "JDK (adoptium.net)"},
                     {"nodejs", "Node.js (nodejs.org)"},
                     {"kotlin", "Kotlin (kotlinlang.org)"}},
        .hasWindowsLibrary = true,
        .lacksDevStdin = true,
        .searchesProgramFolder = true};
    return tools;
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
