#include "document/LatestJob.h"

#include <QThread>

#include <mutex>

namespace pw {

/// A thread of its own, so that a quick job never queues behind slow ones. Work and answer cross under a standard
/// mutex: ThreadSanitizer cannot see the locks inside Qt, and would take a QFuture's result for a race.
class LatestJob::Worker : public QThread {
public:
    void begin(std::function<Delivery()> work)
    {
        const std::scoped_lock lock(m_mutex);
        m_work = std::move(work);
        start();
    }

    Delivery finish()
    {
        wait();
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_answer, {});
    }

private:
    void run() override
    {
        const std::scoped_lock lock(m_mutex);
        m_answer = std::exchange(m_work, {})();
    }

    std::mutex m_mutex;
    std::function<Delivery()> m_work;
    Delivery m_answer;
};

LatestJob::LatestJob(QObject *parent) : QObject(parent), m_worker(std::make_unique<Worker>())
{
    connect(m_worker.get(), &QThread::finished, this, [this] {
        const Delivery deliver = m_worker->finish();
        const bool isWanted = deliver && !m_stop.stop_requested();
        m_isRunning = false;
        runPending();
        if (isWanted)
            deliver();
    });
}

LatestJob::~LatestJob()
{
    m_stop.request_stop();
    m_worker->finish();
}

void LatestJob::start(Work work)
{
    cancel();
    m_pending = std::move(work);
    if (!m_isRunning)
        runPending();
}

void LatestJob::cancel()
{
    m_pending = {};
    m_stop.request_stop();
}

void LatestJob::runPending()
{
    if (!m_pending)
        return;
    m_stop = std::stop_source();
    m_isRunning = true;
    m_worker->begin([work = std::exchange(m_pending, {}), stop = m_stop.get_token()] { return work(stop); });
}

} // namespace pw
