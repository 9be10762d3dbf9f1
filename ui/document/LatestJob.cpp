#include "document/LatestJob.h"

#include <QPromise>

namespace pw {

LatestJob::LatestJob(QObject *parent) : QObject(parent)
{
    connect(&m_answer, &QFutureWatcherBase::finished, this, [this] {
        const Delivery deliver = m_answer.future().takeResult();
        const bool isWanted = deliver && !m_thread.get_stop_token().stop_requested();
        m_thread.join();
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
