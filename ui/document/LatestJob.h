#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <stop_token>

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
    ~LatestJob() override;
    Q_DISABLE_COPY_MOVE(LatestJob)

    void start(Work work);
    void cancel();
    [[nodiscard]] bool isBusy() const { return m_isRunning; }

private:
    class Worker;

    void runPending();

    std::unique_ptr<Worker> m_worker;
    std::stop_source m_stop;
    Work m_pending;
    bool m_isRunning = false;
};

} // namespace pw
