#include "ui/base/platform/platform.h"
#include "ui/base/platform/windows_guard.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

#include <csignal>
#include <psapi.h>
#include <thread>
#include <winternl.h>

namespace stepboard::platform {
namespace {

constexpr double ticksPerSecond = 1e7;

/// The exit codes of a program whose own code never ran: a DLL is damaged, missing, too old or fails to
/// start, or a policy such as Smart App Control forbids it.
constexpr std::array<DWORD, 5> startFailures{0xC000'007B, 0xC000'0135, 0xC000'0139, 0xC000'0142, 0xC0E9'0002};

/// Quotes the arguments so that a C runtime splits the command line into the same ones again. A batch file
/// would also split them at `=` and `,`.
std::wstring commandLineOf(QStringList words) {
    static const QRegularExpression beforeQuote(R"re((\\+)(?="|\z))re");
    static const QRegularExpression plain(R"(\A[\w\-/:.+\\]+\z)");
    words.front() = QDir::toNativeSeparators(words.front());
    for (QString& word : words) {
        if (!word.contains(plain)) {
            word = '"' + word.replace(beforeQuote, R"(\1\1)").replace('"', R"(\")") + '"';
        }
    }
    return words.join(' ').toStdWString();
}

/// The standard streams of a program. The input is a pipe, as Python can fail to read a redirected file.
struct Streams {
    Handle feed{nullptr, CloseHandle};   ///< The end of the pipe to which the input is written.
    Handle unread{nullptr, CloseHandle}; ///< Our copy of its other end, which shows what is left in it.
    std::vector<Handle> inherited;       ///< Input, output and error.
};

Outcome<Streams> openStreams(const Launch& launch) {
    SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
    HANDLE input = nullptr;
    HANDLE feed = nullptr;
    if (CreatePipe(&input, &feed, &inheritable, 1 << 16) == 0) {
        return Failure{qt_error_string()};
    }
    Streams streams;
    streams.feed.reset(feed);
    streams.inherited.emplace_back(input, CloseHandle);
    HANDLE copy = nullptr;
    DuplicateHandle(GetCurrentProcess(), input, GetCurrentProcess(), &copy, 0, FALSE, DUPLICATE_SAME_ACCESS);
    streams.unread.reset(copy);
    for (const QString& path : {launch.streams[1], launch.streams[2]}) {
        HANDLE file = CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(), GENERIC_WRITE,
                                  FILE_SHARE_READ | FILE_SHARE_WRITE, &inheritable, CREATE_ALWAYS,
                                  FILE_ATTRIBUTE_NORMAL, nullptr);
        if (file == INVALID_HANDLE_VALUE) { // NOLINT(performance-no-int-to-ptr): the system's constant.
            return Failure{qt_error_string()};
        }
        streams.inherited.emplace_back(file, CloseHandle);
    }
    return streams;
}

/// Starts the program suspended, with the restricted token and no handles but its streams. Our copies of
/// those are closed on return.
Outcome<PROCESS_INFORMATION> start(const Launch& launch, std::vector<Handle> streams) {
    const Outcome<Handle> token = makeRestrictedToken();
    if (!token) {
        return token.error();
    }
    allowLowIntegrityIn(launch.writableFolder);
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); // Inherited: a crash opens no dialog.
    std::array handles{streams[0].get(), streams[1].get(), streams[2].get()};
    STARTUPINFOEXW startup{};
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdInput = handles[0];
    startup.StartupInfo.hStdOutput = handles[1];
    startup.StartupInfo.hStdError = handles[2];
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> attributes(size);
    startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    if (InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size) == 0) {
        return Failure{qt_error_string()};
    }
    const auto release = qScopeGuard([&] { DeleteProcThreadAttributeList(startup.lpAttributeList); });
    QStringList entries = launch.environment;
    entries.sort(Qt::CaseInsensitive);
    std::wstring environment = (entries.join(QChar()) + QChar()).toStdWString();
    PROCESS_INFORMATION started{};
    if (UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  static_cast<void*>(handles.data()), sizeof handles, nullptr,
                                  nullptr) == 0 ||
        CreateProcessAsUserW(
            token->get(), nullptr, commandLineOf(launch.command).data(), nullptr, nullptr, TRUE,
            CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT,
            environment.data(), QDir::toNativeSeparators(launch.folder).toStdWString().c_str(),
            &startup.StartupInfo, &started) == 0) {
        return Failure{qt_error_string()};
    }
    return started;
}

/// Returns the start of a file.
QByteArray bytesOf(const QString& path, qint64 most) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.read(std::min(most, file.size())) : QByteArray();
}

/// Writes a file to a pipe, and closes it. It returns early once no process is left to read it.
void feedInput(Handle pipe, const QString& path) {
    const QByteArray input = bytesOf(path, MAXDWORD);
    DWORD written = 0;
    if (!input.isEmpty()) {
        WriteFile(pipe.get(), input.data(), static_cast<DWORD>(input.size()), &written, nullptr);
    }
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

/// Returns the status or signal that the judge would have seen. `errors` is the file of standard error.
Exit exitOf(DWORD code, const QString& errors) {
    constexpr DWORD abortStatus = 3;
    constexpr DWORD firstException = 0x8000'0000;
    constexpr DWORD firstNegativeStatus = 0xFFFF'0000;
    static const QRegularExpression aborted(
        "Assertion (?:'.*' )?failed|terminate called|Runtime to terminate");
    if (code == STATUS_ACCESS_VIOLATION || code == STATUS_STACK_OVERFLOW) {
        return {.status = SIGSEGV, .signalled = true, .overflowedStack = code == STATUS_STACK_OVERFLOW};
    }
    if (code >= firstNegativeStatus) {
        return {static_cast<int>(code & 0xFF)};
    }
    // `abort` and `return 3` differ only in the message, which may be in UTF-16.
    if (code >= firstException ||
        (code == abortStatus &&
         QString::fromLatin1(bytesOf(errors, 1 << 20)).remove(QChar()).contains(aborted))) {
        return {code == STATUS_INTEGER_DIVIDE_BY_ZERO ? SIGFPE : SIGABRT, true};
    }
    return {static_cast<int>(code)};
}

} // namespace

// `QProcess` cannot give a program another token.
Outcome<Exit> run(const Launch& launch, const std::function<bool()>& mayGoOn) {
    constexpr int maxWaits = 500;
    const Outcome<Handle> job = makeJob(launch.megabytes);
    Outcome<Streams> streams = openStreams(launch);
    if (!job || !streams) {
        return job ? streams.error() : job.error();
    }
    const Outcome<PROCESS_INFORMATION> started = start(launch, std::move(streams->inherited));
    if (!started) {
        return started.error();
    }
    const Handle process(started->hProcess, CloseHandle);
    const Handle thread(started->hThread, CloseHandle);
    if (AssignProcessToJobObject(job->get(), process.get()) == 0) {
        Failure failure{qt_error_string()};
        TerminateProcess(process.get(), 1);
        return failure;
    }
    const std::jthread feeder(feedInput, std::move(streams->feed), launch.streams[0]);
    const Handle unread = std::move(streams->unread); // It closes first, which lets a blocked feeder return.
    ResumeThread(thread.get());
    double seconds = 0;
    int megabytes = 0;
    for (bool hasEnded = false;
         !hasEnded && seconds <= launch.seconds && megabytes <= launch.megabytes && mayGoOn();) {
        hasEnded = WaitForSingleObject(process.get(), 10) != WAIT_TIMEOUT;
        seconds = std::max(seconds, secondsUsed(job->get(), thread.get()));
        megabytes = std::max(megabytes, peakMegabytesOf(process.get()));
    }
    TerminateJobObject(job->get(), 1);
    WaitForSingleObject(process.get(), INFINITE);
    DWORD code = 0;
    GetExitCodeProcess(process.get(), &code);
    // The scratch folder cannot be removed while any of them is still on its way out.
    for (int wait = 0; wait < maxWaits && accountingOf(job->get()).ActiveProcesses > 0; ++wait) {
        Sleep(2);
    }
    if (std::ranges::count(startFailures, code) > 0) {
        return Failure{qt_error_string(static_cast<int>(RtlNtStatusToDosError(static_cast<NTSTATUS>(code))))};
    }
    Exit ended = exitOf(code, launch.streams[2]);
    DWORD left = 0;
    ended.leftInputUnread = PeekNamedPipe(unread.get(), nullptr, 0, nullptr, &left, nullptr) != 0 &&
                            left == QFileInfo(launch.streams[0]).size();
    ended.seconds = seconds;
    ended.ranOutOfTime = seconds > launch.seconds;
    ended.megabytes = megabytes;
    ended.ranOutOfMemory = megabytes > launch.megabytes;
    return ended;
}

} // namespace stepboard::platform
