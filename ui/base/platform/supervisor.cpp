// stepboard-supervisor SECONDS MEGABYTES FOLDER COMMAND...
// Runs one checked program on a POSIX system, holds it to its limits, and writes an `Exit` to descriptor 3.
// It stops the program early when that descriptor is closed at the other end.
//
// It is a program of its own for two reasons. A child's peak memory starts from that of the process that it
// was forked from, so the parent must be small. And bubblewrap turns a signal into an exit status, so the
// parent must be inside the sandbox, where it is process 1.
#include "ui/base/platform/exit.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <dirent.h>
#include <fcntl.h>
#include <string>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

#ifdef __linux__
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

// NOLINTBEGIN(concurrency-mt-unsafe): this program has one thread.
namespace stepboard::platform {
namespace {

constexpr int channel = 3;
constexpr long kilobytesPerMegabyte = 1024;
constexpr rlim_t megabyte = 1 << 20;

std::string readFile(const std::string& path) {
    std::string text;
    std::array<char, 4096> buffer{};
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    for (ssize_t size = 0; (size = read(file, buffer.data(), buffer.size())) > 0;) {
        text.append(buffer.data(), size);
    }
    close(file);
    return text;
}

long numberAfter(const std::string& text, const std::string& label) {
    const std::size_t at = text.find(label);
    return at == std::string::npos ? 0 : std::strtol(text.c_str() + at + label.size(), nullptr, 10);
}

/// Returns the whole numbers that follow each other from `text` on.
std::vector<long> numbersAt(const char* text) {
    std::vector<long> numbers;
    for (char* end = nullptr;; text = end) {
        const long number = std::strtol(text, &end, 10);
        if (end == text) {
            return numbers;
        }
        numbers.push_back(number);
    }
}

/// Returns the processes below this one, up to a few more than are allowed. Without Linux's /proc there are
/// none.
std::vector<long> descendants() {
    std::vector<long> found{getpid()};
    for (std::size_t next = 0; next < found.size() && found.size() <= 2 * maxProcesses; ++next) {
        const std::string threads = "/proc/" + std::to_string(found[next]) + "/task/";
        if (DIR* folder = opendir(threads.c_str())) {
            while (const dirent* thread = readdir(folder)) {
                const std::vector<long> children =
                    numbersAt(readFile(threads + thread->d_name + "/children").c_str());
                found.insert(found.end(), children.begin(), children.end());
            }
            closedir(folder);
        }
    }
    found.erase(found.begin());
    return found;
}

/// Returns the CPU time of a living process and of the children that it has waited for.
double secondsUsedBy(const std::string& process) {
    constexpr std::size_t userTime = 10; // Counted from the field after the state; see proc(5).
    const std::string line = readFile(process + "/stat");
    const std::size_t name = line.rfind(") ");
    const std::vector<long> fields = numbersAt(name == std::string::npos ? "" : line.c_str() + name + 3);
    long ticks = 0;
    for (std::size_t field = userTime; field < std::min(userTime + 4, fields.size()); ++field) {
        ticks += fields[field];
    }
    return static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

void setLimit(auto resource, rlim_t value) {
    rlimit now{};
    getrlimit(resource, &now);
    const rlimit wanted{std::min(value, now.rlim_max), std::min(value, now.rlim_max)};
    setrlimit(resource, &wanted);
}

/// Keeps the program from opening local sockets, which a read-only view of the disk would still let it reach.
bool forbidLocalSockets() {
#if defined(__linux__) && (defined(__x86_64__) || defined(__aarch64__))
#ifdef __x86_64__
    constexpr unsigned architecture = AUDIT_ARCH_X86_64;
#else
    constexpr unsigned architecture = AUDIT_ARCH_AARCH64;
#endif
    constexpr unsigned firstX32Call = 0x4000'0000;
    // The two numbers of a jump are the rules skipped when it holds, and when it does not.
    auto rules = std::to_array<sock_filter>({
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, architecture, 0, 6),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, firstX32Call, 4, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_io_uring_setup, 3, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_socket, 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, AF_UNIX, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EACCES),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    });
    const sock_fprog filter{static_cast<unsigned short>(rules.size()), rules.data()};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
#else
    return true;
#endif
}

class Supervisor {
public:
    Supervisor(double seconds, long megabytes)
        : seconds_(seconds), kilobytes_(megabytes * kilobytesPerMegabyte) {}

    Exit run(const char* folder, char** command) {
        auto* startError = static_cast<int*>(
            mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
        sigset_t childSignal;
        sigset_t noSignals;
        sigemptyset(&noSignals);
        sigemptyset(&childSignal);
        sigaddset(&childSignal, SIGCHLD);
        sigprocmask(SIG_SETMASK, &childSignal, nullptr);
        std::signal(SIGCHLD, [](int) {}); // So that it ends the wait below.
        program_ = startError == MAP_FAILED ? -1 : fork();
        if (program_ < 0) {
            return {.startError = errno};
        }
        if (program_ == 0) {
            sigprocmask(SIG_SETMASK, &noSignals, nullptr);
            become(folder, command);
            *startError = errno;
            _exit(EXIT_FAILURE);
        }
        for (bool mayGoOn = true; mayGoOn;) {
            fd_set closed;
            FD_ZERO(&closed);
            FD_SET(channel, &closed);
            const timespec pause{0, 10'000'000};
            const int ready = pselect(channel + 1, &closed, nullptr, nullptr, &pause, &noSignals);
            collectEnded();
            mayGoOn = ready <= 0 && !hasEnded_ && isWithinLimits();
        }
        endAll();
        exit_.startError = *startError;
        exit_.megabytes =
            static_cast<int>((peakKilobytes_ + kilobytesPerMegabyte - 1) / kilobytesPerMegabyte);
        exit_.ranOutOfTime = exit_.ranOutOfTime || exit_.seconds > seconds_;
        exit_.ranOutOfMemory = exit_.ranOutOfMemory || peakKilobytes_ > kilobytes_;
        exit_.overflowedStack =
            isMostlyStack_ && (exit_.ranOutOfMemory || (exit_.signalled && exit_.status == SIGSEGV));
        exit_.wroteTooMuch = exit_.signalled && exit_.status == SIGXFSZ;
        exit_.leftInputUnread = lseek(STDIN_FILENO, 0, SEEK_CUR) == 0;
        return exit_;
    }

private:
    /// Turns the child into the program. It returns only if that fails.
    void become(const char* folder, char** command) const {
        const bool isSandboxed = getppid() == 1;
        setpgid(0, 0);
        setLimit(RLIMIT_CORE, 0);
        setLimit(RLIMIT_FSIZE, 256 * megabyte);
        setLimit(RLIMIT_STACK, 512 * megabyte);
        // These two only back up the watch that the parent keeps. The first is far off, since the kernel
        // charges it by whole clock ticks, which can add up to more than the program used.
        // The second counts all of the user's threads.
        setLimit(RLIMIT_CPU, static_cast<rlim_t>(5 * seconds_) + 3);
        if (const long threads = numberAfter(readFile("/proc/loadavg"), "/"); threads > 0) {
            setLimit(RLIMIT_NPROC, threads + 2 * maxThreads);
        }
        if (chdir(folder) == 0 && (!isSandboxed || forbidLocalSockets())) {
            execv(command[0], command);
        }
    }

    bool isWithinLimits() {
        const std::vector<long> processes = descendants();
        double seconds = exit_.seconds;
        long kilobytes = 0;
        long threads = 0;
        for (const long id : processes) {
            const std::string process = "/proc/" + std::to_string(id);
            const std::string status = readFile(process + "/status");
            const long resident = numberAfter(status, "VmRSS:");
            if (resident > peakKilobytes_) {
                peakKilobytes_ = resident;
                isMostlyStack_ = resident > kilobytes_ / 4 && numberAfter(status, "VmStk:") > resident / 2;
            }
            kilobytes += resident;
            threads += numberAfter(status, "Threads:");
            seconds += secondsUsedBy(process);
        }
        exit_.ranOutOfTime = seconds > seconds_;
        // Processes share pages, so their sum is only held to a looser limit.
        exit_.ranOutOfMemory = peakKilobytes_ > kilobytes_ || kilobytes > 4 * kilobytes_;
        exit_.startedTooManyProcesses = processes.size() > maxProcesses || threads > maxThreads;
        return !exit_.ranOutOfTime && !exit_.ranOutOfMemory && !exit_.startedTooManyProcesses;
    }

    /// Takes the figures of every process that has ended, and returns whether any is left.
    bool collectEnded() {
        int status = 0;
        rusage usage{};
        pid_t ended = 0;
        while ((ended = wait4(-1, &status, WNOHANG, &usage)) > 0) {
            for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
                exit_.seconds += static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
            }
#ifdef __APPLE__
            usage.ru_maxrss /= 1024; // It counts bytes there.
#endif
            peakKilobytes_ = std::max(peakKilobytes_, usage.ru_maxrss);
            if (ended == program_) {
                hasEnded_ = true;
                exit_.signalled = WIFSIGNALED(status);
                exit_.status = exit_.signalled ? WTERMSIG(status) : WEXITSTATUS(status);
            }
        }
        return ended == 0;
    }

    void endAll() {
        kill(-program_, SIGKILL);
        while (collectEnded()) {
            for (const long id : descendants()) {
                kill(static_cast<pid_t>(id), SIGKILL);
            }
            if (!hasEnded_) {
                kill(program_, SIGKILL);
            }
            usleep(200);
        }
    }

    double seconds_;
    long kilobytes_;
    pid_t program_ = 0;
    bool hasEnded_ = false;
    long peakKilobytes_ = 0;
    bool isMostlyStack_ = false;
    Exit exit_;
};

} // namespace
} // namespace stepboard::platform
// NOLINTEND(concurrency-mt-unsafe)

int main(int count, char** values) {
    using namespace stepboard::platform;
    if (count < 5 || fcntl(channel, F_SETFD, FD_CLOEXEC) != 0) {
        std::fputs("This program is started by Stepboard, to watch over a program that is being checked.\n",
                   stderr);
        return 2;
    }
#ifdef __linux__
    close_range(channel + 1, ~0U, 0);
    prctl(PR_SET_CHILD_SUBREAPER, 1);      // A process that loses its parent stays in sight.
    prctl(PR_SET_DUMPABLE, 0);             // The program cannot reach into this one.
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0); // Huge pages would count memory that the program never touched.
#endif
    const Exit ended = Supervisor(std::strtod(values[1], nullptr), std::strtol(values[2], nullptr, 10))
                           .run(values[3], values + 4);
    return write(channel, &ended, sizeof ended) == sizeof ended ? EXIT_SUCCESS : EXIT_FAILURE;
}
