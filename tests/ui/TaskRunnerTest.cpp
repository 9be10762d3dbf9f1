#include "document/TaskRunner.h"
#include "support/TestMain.h"

#include <QTest>

#include <atomic>

namespace pw::test {
namespace {

/// A runner, and all that it has said, in order.
struct HeardRunner {
    HeardRunner()
    {
        QObject::connect(&runner, &TaskRunner::progressed, [this](const Progress &step) { heard += step.text; });
        QObject::connect(&runner, &TaskRunner::failed, [this](const Error &error) { heard += error.code; });
    }

    /// Work that says its name, and then waits to be released or stopped.
    void start(const QString &name, TaskRunner::Effect effect)
    {
        const auto work = [this, name](const Task &task) -> Result<void> {
            task.step(name);
            ++begun;
            begun.notify_all();
            while (!isReleased) {
                if (auto paused = task.pause(std::chrono::milliseconds(1)); !paused)
                    return paused;
            }
            task.log(name + " ends");
            return {};
        };
        runner.start(name, effect, work, [this, name] { heard += name + " done"; });
    }

    QStringList heard;
    std::atomic<int> begun = 0;
    std::atomic<bool> isReleased = false;
    TaskRunner runner{nullptr};
};

} // namespace

class TaskRunnerTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsHeardOfReplacedWork()
    {
        HeardRunner jobs;
        jobs.start("old", TaskRunner::Effect::Reads);
        // Its first step now waits in the event queue.
        jobs.begun.wait(0);
        jobs.start("new", TaskRunner::Effect::Reads);
        jobs.isReleased = true;
        QTRY_VERIFY(!jobs.runner.isBusy());
        QCOMPARE(jobs.heard, QStringList({"new", "new ends", "new done"}));
    }

    void aChangeIsNotReplaced()
    {
        HeardRunner jobs;
        jobs.start("deploy", TaskRunner::Effect::Changes);
        jobs.start("read", TaskRunner::Effect::Reads);
        jobs.isReleased = true;
        QTRY_VERIFY(!jobs.runner.isBusy());
        QCOMPARE(jobs.heard, QStringList({"deploy", "deploy ends", "deploy done"}));
    }

    void cancelledWorkFailsAndCanBeRetried()
    {
        HeardRunner jobs;
        jobs.start("deploy", TaskRunner::Effect::Changes);
        QTRY_COMPARE(jobs.heard, QStringList{"deploy"});
        jobs.runner.cancel();
        QTRY_VERIFY(!jobs.runner.isBusy());
        QCOMPARE(jobs.heard.last(), "cancelled");

        jobs.isReleased = true;
        jobs.runner.retry();
        QTRY_COMPARE(jobs.heard.last(), "deploy done");
    }
};

PW_REGISTER_TEST(TaskRunnerTest)

} // namespace pw::test

#include "TaskRunnerTest.moc"
