#pragma once

#include <QFutureWatcher>

#include <functional>
#include <stop_token>
#include <thread>

namespace pw {

/// Runs work off the GUI thread, one piece at a time. A newer request stops and replaces an older one,
/// whose answer is never delivered. Destroying it stops the work and waits.
class LatestJob : public QObject {
    Q_OBJECT

public:
    using Delivery = std::function<void()>;
    /// Runs on a worker, so it must hold copies of all it reads. What it returns runs on the GUI thread.
    using Work = std::function<Delivery(const std::stop_token &)>;

    explicit LatestJob(QObject *parent = nullptr);

    void start(Work work);
    void cancel();
    [[nodiscard]] bool isBusy() const { return m_isRunning; }

private:
    void runPending();

    QFutureWatcher<Delivery> m_answer;
    Work m_pending;
    bool m_isRunning = false;
    /// Not one of a pool, so that a quick job never queues behind slow ones.
    std::jthread m_thread;
};

} // namespace pw
