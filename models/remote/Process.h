#pragma once

#include "remote/Task.h"

#include <QMap>

namespace pw {

/// A program with its arguments. No shell is involved, so each argument arrives as it is.
struct ProgramCall {
    /// A name to look up in PATH, or a path.
    QString program;
    QStringList arguments;
    /// Secrets go here, never in the arguments.
    QByteArray input;
    /// Laid over Podwright's own environment. A null value removes the variable.
    QMap<QString, QString> environment;
    QString folder;
    std::chrono::milliseconds timeout = std::chrono::minutes(2);
    /// Whether each line of output goes to the task's log as it comes.
    bool isLogged = false;
    /// Whether standard error speaks to the user, so that it becomes a step of the task as it comes.
    bool promptsOnError = false;
    /// Called again and again while the program runs, on the caller's thread.
    std::function<void()> meanwhile;
};

struct ProgramOutcome {
    /// -1 if a signal ended it.
    int status = 0;
    QByteArray out;
    QByteArray err;
};

/// The full path; empty if there is no such program.
QString findProgram(const QString &name);

/// Any exit status is an outcome. Fails with "program-missing", "timeout" or "cancelled"; for the last two the
/// program is asked to end (SIGTERM) and given time to tidy up before it is killed.
[[nodiscard]] Result<ProgramOutcome> runProcess(const ProgramCall &call, const Task &task);
/// Standard output. A status other than 0 is the failure "program-failed", with what the program said.
[[nodiscard]] Result<QByteArray> outputOf(const ProgramCall &call, const Task &task);

} // namespace pw
