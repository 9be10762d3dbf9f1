#include "remote/Process.h"

#include "base/Tr.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>
#include <csignal>

namespace pw {
namespace {

constexpr int glanceMs = 50;
/// Helm needs this to record that a release failed; killed, it leaves the release pending.
constexpr std::chrono::seconds timeToTidyUp(30);

/// Collects one output stream, and passes on its whole lines.
struct OutputStream {
    QByteArray bytes;
    qsizetype logged = 0;

    void logLines(const Task &task, bool isComplete)
    {
        const qsizetype end = isComplete ? bytes.size() : bytes.lastIndexOf('\n') + 1;
        // Masked before it is split, because a secret may span lines.
        const QString text = task.masked(QString::fromUtf8(bytes.mid(logged, end - logged)));
        for (const QString &line : QString(text).remove(u'\r').split(u'\n', Qt::SkipEmptyParts))
            task.log(line);
        logged = end;
    }

    /// A prompt may have several lines, and need not end its last one.
    void prompt(const Task &task)
    {
        if (const QByteArray news = bytes.mid(std::exchange(logged, bytes.size())).trimmed(); !news.isEmpty())
            task.step(QString::fromUtf8(news));
    }
};

QProcessEnvironment environmentOf(const ProgramCall &call)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto &[name, value] : call.environment.asKeyValueRange())
        value.isNull() ? environment.remove(name) : environment.insert(name, value);
    return environment;
}

} // namespace

QString findProgram(const QString &name)
{
    return QStandardPaths::findExecutable(name.contains(u'/') ? QFileInfo(name).absoluteFilePath() : name);
}

Result<ProgramOutcome> runProcess(const ProgramCall &call, const Task &task)
{
    if (task.isStopped())
        return failure(cancelled());
    const QString path = findProgram(call.program);
    if (path.isEmpty())
        return failure("program-missing", Tr::tr("The program %1 was not found.").arg(call.program),
                       Tr::tr("Install it, or add its folder to PATH."));
    QProcess process;
    process.setProcessEnvironment(environmentOf(call));
    process.setWorkingDirectory(call.folder);
#ifdef Q_OS_UNIX
    // A closed terminal hangs up on the program too. Helm would die of that, and leave the release pending.
    process.setChildProcessModifier([] { static_cast<void>(std::signal(SIGHUP, SIG_IGN)); });
#endif
    process.start(path, call.arguments);
    if (!process.waitForStarted())
        return failure("program-missing", Tr::tr("%1 cannot be started: %2").arg(path, process.errorString()));
    process.write(call.input);
    process.closeWriteChannel();

    OutputStream out;
    OutputStream err;
    std::optional<Error> interruption;
    QDeadlineTimer deadline(call.timeout);
    for (bool isOver = false; !isOver;) {
        isOver = process.waitForFinished(glanceMs) || process.state() == QProcess::NotRunning;
        out.bytes += process.readAllStandardOutput();
        err.bytes += process.readAllStandardError();
        if (call.isLogged) {
            out.logLines(task, isOver);
            err.logLines(task, isOver);
        } else if (call.promptsOnError) {
            err.prompt(task);
        }
        if (call.meanwhile && !isOver && !interruption)
            call.meanwhile();
        if (interruption && deadline.hasExpired()) {
            process.kill();
        } else if (!interruption && !isOver && (task.isStopped() || deadline.hasExpired())) {
            interruption = task.isStopped() ? cancelled()
                                            : Error{"timeout", Tr::tr("%1 did not finish in time.").arg(call.program)};
            process.terminate();
            deadline.setRemainingTime(timeToTidyUp);
        }
    }
    const int status = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    // Ctrl+C in a terminal reaches the program too, and may end it first.
    if (status != 0 && (interruption || task.isStopped()))
        return failure(interruption.value_or(cancelled()));
    return ProgramOutcome{status, out.bytes, err.bytes};
}

Result<QByteArray> outputOf(const ProgramCall &call, const Task &task)
{
    return runProcess(call, task).and_then([&](const ProgramOutcome &outcome) -> Result<QByteArray> {
        if (outcome.status == 0)
            return outcome.out;
        constexpr int longestQuote = 1500;
        const QString name = QFileInfo(call.program).fileName();
        const QString said = task.masked(QString::fromUtf8(outcome.err)).trimmed().right(longestQuote);
        return failure("program-failed", said.isEmpty()
                                             ? Tr::tr("%1 failed with status %2.").arg(name).arg(outcome.status)
                                             : Tr::tr("%1 failed: %2").arg(name, said));
    });
}

} // namespace pw
