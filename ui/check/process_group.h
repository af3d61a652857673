#pragma once

#include <QProcess>

// All that differs between operating systems in running a student's program.
namespace stepboard {

/// Makes the process, once started, the leader of a group that holds whatever it starts.
void leadOwnGroup(QProcess& process);
void endGroup(qint64 leader);
/// Whether a process that crashed with this code may have run out of stack.
bool mayBeStackOverflow(int crashCode);

} // namespace stepboard
