#include "ui/check/process_group.h"

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace stepboard {

#ifdef Q_OS_UNIX

void leadOwnGroup(QProcess& process) {
    process.setChildProcessModifier([] {
        setsid();
        // No limit on memory: it would stop Java and sanitized programs from starting at all.
        constexpr rlim_t largestFile = rlim_t{256} << 20;
        const rlimit noCore{0, 0};
        const rlimit files{largestFile, largestFile};
        setrlimit(RLIMIT_CORE, &noCore);
        setrlimit(RLIMIT_FSIZE, &files);
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL); // Should Stepboard itself be killed.
#endif
    });
}

void endGroup(qint64 leader) {
    if (leader > 1) {
        kill(-static_cast<pid_t>(leader), SIGKILL);
    }
}

bool mayBeStackOverflow(int crashCode) {
    return crashCode == SIGSEGV;
}

#else

void leadOwnGroup(QProcess& /*process*/) {}

void endGroup(qint64 leader) {
    QProcess::execute("taskkill", {"/F", "/T", "/PID", QString::number(leader)});
}

bool mayBeStackOverflow(int crashCode) {
    return static_cast<unsigned>(crashCode) == 0xC00000FD;
}

#endif

} // namespace stepboard
