#include "ui/base/platform/platform.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>
#include <QStringConverter>

#include <csignal>
#include <fcntl.h>
#include <mutex>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef Q_OS_LINUX
#include <malloc.h>
#endif

namespace stepboard::platform {

namespace {

/// As `exec` takes them.
struct ArgumentArray {
    explicit ArgumentArray(const QStringList& texts) {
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

/// The supervisor's process, and our end of the line to it.
struct Supervised {
    pid_t process = 0;
    int channel = -1;
};

Outcome<Supervised> start(const Launch& launch) {
    const ArgumentArray command(launch.sandbox +
                                QStringList{supervisorPath(), QString::number(launch.seconds),
                                            QString::number(launch.megabytes), launch.folder} +
                                launch.command);
    const ArgumentArray environment(launch.environment);
    const ArgumentArray streams({launch.streams[0], launch.streams[1], launch.streams[2]});
    // One at a time, or a program would inherit the line to another's supervisor.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) {
        return Failure{qt_error_string()};
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[1], STDERR_FILENO + 1);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&files, stream, streams.pointers[stream],
                                         stream == STDIN_FILENO ? O_RDONLY : O_WRONLY | O_CREAT, 0600);
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID); // Away from our terminal.
    Supervised started{.channel = ends[0]};
    const int error = posix_spawn(&started.process, command.pointers[0], &files, &attributes,
                                  command.pointers.data(), environment.pointers.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    close(ends[1]);
    if (error != 0) {
        close(ends[0]);
        return Failure{qt_error_string(error)};
    }
    return started;
}

} // namespace

const QString& programFolder() {
    static const QString folder = QCoreApplication::applicationDirPath();
    return folder;
}

QString supervisorPath() {
    // The second place is for the tests, which are built into another folder.
    static const QString path =
        QFileInfo(QStandardPaths::findExecutable("stepboard-supervisor",
                                                 {programFolder(), programFolder() + "/../bin"}))
            .canonicalFilePath();
    return path;
}

Outcome<Exit> run(const Launch& launch, const std::function<bool()>& mayGoOn) {
    constexpr int millisecondsToStop = 3000;
    if (supervisorPath().isEmpty()) {
        return Failure{"stepboard-supervisor: " + qt_error_string(ENOENT)};
    }
    const Outcome<Supervised> started = start(launch);
    if (!started) {
        return started.error();
    }
    pollfd report{.fd = started->channel, .events = POLLIN, .revents = 0};
    while (poll(&report, 1, 10) <= 0 && mayGoOn()) {
    }
    shutdown(report.fd, SHUT_WR);
    Exit ended;
    const bool hasReported =
        poll(&report, 1, millisecondsToStop) > 0 && ::read(report.fd, &ended, sizeof ended) == sizeof ended;
    close(report.fd);
    if (!hasReported) {
        kill(-started->process, SIGKILL);
    }
    while (waitpid(started->process, nullptr, 0) < 0 && errno == EINTR) {
    }
    if (!hasReported) {
        QFile errors(launch.streams[2]); // The sandbox says there why it could not be made.
        return Failure{errors.open(QFile::ReadOnly) ? QString::fromLocal8Bit(errors.readLine(500)).trimmed()
                                                    : errors.errorString()};
    }
    return ended.startError == 0 ? Outcome<Exit>(ended) : Failure{qt_error_string(ended.startError)};
}

const ToolConfig& toolConfig() {
    static const ToolConfig tools{.pythonNames = {"python3", "python"},
                                  .node = {"--stack-size=65536"},
                                  .sanitizerFlags = "-fsanitize=address,undefined -fno-sanitize-recover=all"};
    return tools;
}

QProcessEnvironment inheritedEnvironment() {
    return QProcessEnvironment::systemEnvironment();
}

QStringList commandThatCreates(const QString& path) {
    return {"touch", path};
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

const char* headlessPlugin() {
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
