#pragma once

#include "document/LatestJob.h"
#include "remote/Task.h"

namespace pw {

/// Runs one workflow at a time off the GUI thread, and reports how it goes and how it ends.
/// Destroying it stops the work and waits.
class TaskRunner : public QObject {
    Q_OBJECT

public:
    enum class Effect {
        /// A newer request replaces it.
        Reads,
        /// It changes a cluster or a subscription: nothing replaces it, and closing the window asks first.
        Changes,
    };

    explicit TaskRunner(QObject *parent);
    ~TaskRunner() override;
    Q_DISABLE_COPY_MOVE(TaskRunner)

    /// `work(const Task &)` gives a Result. It runs on a worker, so it must hold copies of all it reads.
    /// `done` gets the value on the GUI thread, and may start the next piece of work.
    template<class Work, class Done>
    void start(const QString &title, Effect effect, Work work, Done done)
    {
        run({title, effect, [work, done](const Task &task) -> Result<LatestJob::Delivery> {
                 auto result = work(task);
                 if (!result)
                     return failure(result.error());
                 if constexpr (std::is_void_v<typename decltype(result)::value_type>)
                     return LatestJob::Delivery(done);
                 else
                     return LatestJob::Delivery([done, value = *result] { done(value); });
             }});
    }
    /// The work ends as soon as it safely can, usually with the failure "cancelled".
    void cancel();
    /// Runs the last piece of work again.
    void retry() { run(m_last); }

    /// Notes that the files which the last piece of work was started for have been closed or replaced.
    void markOutdated() { m_last.isOutdated = true; }

    /// If so, its result must not be written into the files that are open now.
    [[nodiscard]] bool isOutdated() const { return m_last.isOutdated; }
    [[nodiscard]] bool isBusy() const { return m_isBusy; }
    [[nodiscard]] bool isChanging() const { return m_isBusy && m_last.effect == Effect::Changes; }

signals:
    void started(const QString &title);
    void progressed(const pw::Progress &progress);
    /// Either way, before `done` is called or failed() is sent.
    void finished();
    void failed(const pw::Error &error);

private:
    struct Request {
        QString title;
        Effect effect = Effect::Reads;
        std::function<Result<LatestJob::Delivery>(const Task &)> work;
        bool isOutdated = false;
    };

    void run(Request request);

    Request m_last;
    bool m_isBusy = false;
    std::stop_source m_stop;
    /// Watches the newest request only, so that a replaced one is no longer heard.
    QFutureWatcher<Progress> m_progress;
    LatestJob m_job{this};
};

} // namespace pw
