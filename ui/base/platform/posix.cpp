#include "ui/base/platform/platform.h"

#include <QFile>
#include <QScopeGuard>
#include <QStringConverter>

#include <cmath>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef Q_OS_LINUX
#include <malloc.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

namespace stepboard::platform {

namespace {

constexpr rlim_t megabyte = 1 << 20;
constexpr rlim_t stackBytes = 512 * megabyte;

/// As `exec` takes them.
struct Words {
    explicit Words(const QStringList& texts) {
        for (const QString& text : texts) {
            bytes << QFile::encodeName(text);
        }
        for (QByteArray& word : bytes) {
            pointers.push_back(word.data());
        }
        pointers.push_back(nullptr);
    }

    QByteArrayList bytes;
    std::vector<char*> pointers;
};

void limit(auto resource, rlim_t soft, rlim_t hard) {
    rlimit now{};
    getrlimit(resource, &now);
    const rlimit wanted{std::min(soft, now.rlim_max), std::min(hard, now.rlim_max)};
    setrlimit(resource, &wanted);
}

/// In the child, which shares our memory and so may change nothing in it. It returns only if it fails.
void become(const Launch& launch, const Words& command, const Words& environment, const Words& paths) {
    setsid();
    const auto seconds = static_cast<rlim_t>(std::ceil(launch.seconds));
    limit(RLIMIT_CPU, seconds, seconds + 1);
    limit(RLIMIT_CORE, 0, 0);
    limit(RLIMIT_FSIZE, 256 * megabyte, 256 * megabyte);
    limit(RLIMIT_STACK, stackBytes, stackBytes);
    if (launch.megabytes > 0) {
        limit(RLIMIT_AS, launch.megabytes * megabyte, launch.megabytes * megabyte);
    }
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        const int file =
            open(paths.pointers[stream], stream == STDIN_FILENO ? O_RDONLY : O_WRONLY | O_CREAT, 0600);
        if (file != stream && (dup2(file, stream) < 0 || close(file) < 0)) {
            return;
        }
    }
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL); // Should Stepboard itself be killed.
    close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
#endif
    if (chdir(paths.pointers[3]) == 0) {
        execve(command.pointers[0], command.pointers.data(), environment.pointers.data());
    }
}

/// `fork` would copy the map of all our memory, for each of a check's hundreds of runs.
[[gnu::noinline]] pid_t start(const Launch& launch, const Words& command, const Words& environment,
                              const Words& paths, int& failure) {
    const pid_t child = vfork(); // NOLINT(bugprone-unsafe-functions): `posix_spawn` cannot set limits.
    if (child == 0) {
        become(launch, command, environment, paths);
        failure = errno;
        _exit(1);
    }
    return child;
}

/// It is left unreaped, so that its number cannot be another's by the time that its group is ended.
void waitFor(pid_t child, const std::function<bool()>& mayGoOn) {
    pollfd end{.fd = -1, .events = POLLIN, .revents = 0};
#ifdef Q_OS_LINUX
    end.fd = static_cast<int>(syscall(SYS_pidfd_open, child, 0));
#endif
    const auto closing = qScopeGuard([&] { close(end.fd); });
    for (siginfo_t ended{}; ended.si_pid == 0 && mayGoOn();) {
        poll(&end, 1, end.fd < 0 ? 1 : 10);
        waitid(P_PID, child, &ended, WEXITED | WNOHANG | WNOWAIT);
    }
}

Exit exitOf(const Launch& launch, int status, const rusage& usage) {
    constexpr int shellSignals = 128;
    const bool isTold =
        launch.isWrapped && WEXITSTATUS(status) > shellSignals && WEXITSTATUS(status) < shellSignals + NSIG;
    Exit ended{WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status) - (isTold ? shellSignals : 0),
               WIFSIGNALED(status) || isTold};
    for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
        ended.seconds += static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    }
    ended.ranOutOfTime = ended.seconds > launch.seconds || (ended.signalled && ended.status == SIGXCPU);
    // The peak of its memory would count ours too, from before `exec`.
    const bool hasFilledStack = static_cast<rlim_t>(usage.ru_minflt * sysconf(_SC_PAGESIZE)) > stackBytes / 2;
    ended.overflowedStack = ended.signalled && ended.status == SIGSEGV && hasFilledStack;
    return ended;
}

} // namespace

// `QProcess` does not tell the CPU time.
Outcome<Exit> run(const Launch& launch, const std::function<bool()>& mayGoOn) {
    const Words command(launch.command);
    const Words environment(launch.environment);
    const Words paths({launch.streams[0], launch.streams[1], launch.streams[2], launch.folder});
    // On macOS, `vfork` shares no other memory.
    void* shared = mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    const auto unmap = qScopeGuard([shared] { munmap(shared, sizeof(int)); });
    auto* failure = static_cast<int*>(shared);
    const pid_t child = shared == MAP_FAILED ? -1 : start(launch, command, environment, paths, *failure);
    if (child < 0) {
        return Failure{qt_error_string()};
    }
    waitFor(child, mayGoOn);
    kill(child, SIGKILL);
    kill(-child, SIGKILL);
    int status = 0;
    rusage usage{};
    while (wait4(child, &status, 0, &usage) < 0 && errno == EINTR) {
    }
    return *failure == 0 ? Outcome<Exit>(exitOf(launch, status, usage)) : Failure{qt_error_string(*failure)};
}

const Toolbox& toolbox() {
    static const Toolbox tools{.pythonNames = {"python3", "python"},
                               .sanitizerFlags = "-fsanitize=address,undefined -fno-sanitize-recover=all"};
    return tools;
}

QStringList toolFolders() {
    return {};
}

// This name is ICU's. Qt's own `CP949` corrupts extended Hangul.
QString fromKoreanBytes(const QByteArray& bytes) {
    QStringDecoder decoder("windows-949");
    return decoder.isValid() ? QString(decoder.decode(bytes)) : QString();
}

QByteArray toKoreanBytes(const QString& text) {
    QStringEncoder encoder("windows-949");
    return encoder.isValid() ? QByteArray(encoder.encode(text)) : QByteArray();
}

const char* pluginForExports() {
    return "offscreen";
}

void prepareStreams() {}

void write(std::FILE* stream, std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stream);
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

void onInterruption(void (*handler)(int signal)) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        std::signal(signal, handler);
    }
}

int finish(int status) {
    return status;
}

void endByInterruption(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
    std::_Exit(EXIT_FAILURE);
}

// Any thread may then reuse the memory that another has freed.
void prepareThreads() {
#ifdef M_ARENA_MAX
    mallopt(M_ARENA_MAX, 1); // NOLINT(concurrency-mt-unsafe): it runs before any thread.
#endif
}

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, [](int) {}); // Ignoring it would pass on to a program that is checked.
}

} // namespace stepboard::platform
