#include "document/LatestJob.h"

#include <QPromise>

namespace pw {

LatestJob::LatestJob(QObject *parent) : QObject(parent)
{
    connect(&m_answer, &QFutureWatcherBase::finished, this, [this] {
        // Taking the result resets the future. A promise that still lived then would finish it a second time.
        m_thread.join();
        const Delivery deliver = m_answer.future().takeResult();
        const bool isWanted = deliver && !m_thread.get_stop_token().stop_requested();
        m_isRunning = false;
        runPending();
        if (isWanted)
            deliver();
    });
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
    m_thread.request_stop();
}

void LatestJob::runPending()
{
    if (!m_pending)
        return;
    QPromise<Delivery> promise;
    promise.start();
    m_answer.setFuture(promise.future());
    m_isRunning = true;
    m_thread = std::jthread(
        [promise = std::move(promise), work = std::exchange(m_pending, {})](const std::stop_token &stop) mutable {
            promise.addResult(work(stop));
            promise.finish();
        });
}

} // namespace pw
