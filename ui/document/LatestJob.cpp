#include "document/LatestJob.h"

#include <QThreadPool>
#include <QtConcurrent/QtConcurrentRun>

namespace pw {

LatestJob::LatestJob(QObject *parent) : QObject(parent)
{
    // A quick job must not queue behind slow ones on a machine with few cores.
    constexpr int fewestThreads = 8;
    QThreadPool::globalInstance()->setMaxThreadCount(std::max(QThread::idealThreadCount(), fewestThreads));
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        const Delivery deliver = m_stop.stop_requested() ? Delivery() : m_watcher.result();
        m_isRunning = false;
        runPending();
        if (deliver)
            deliver();
    });
}

LatestJob::~LatestJob()
{
    m_stop.request_stop();
    m_watcher.waitForFinished();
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
    m_watcher.setFuture(
        QtConcurrent::run([work = std::exchange(m_pending, {}), stop = m_stop.get_token()] { return work(stop); }));
}

} // namespace pw
