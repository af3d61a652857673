#pragma once

namespace stepboard::platform {

/// The most processes, and the most threads among them, that a checked program may have at one time.
inline constexpr int maxProcesses = 32;
inline constexpr int maxThreads = 512;

/// How a program ended. The supervisor sends these bytes as they are.
struct Exit {
    int status = 0; ///< The exit status, or the signal's number if `signalled`.
    bool signalled = false;
    double seconds = 0; ///< Of CPU time.
    int megabytes = 0;  ///< The peak of resident memory, in its largest process.
    bool ranOutOfTime = false;
    bool ranOutOfMemory = false;
    bool overflowedStack = false;
    bool startedTooManyProcesses = false;
    bool wroteTooMuch = false;
    bool leftInputUnread = false;
    int startError = 0; ///< The `errno` with which it could not be started.
};

} // namespace stepboard::platform
