#include "document/TaskRunner.h"

namespace pw {

TaskRunner::TaskRunner(QObject *parent) : QObject(parent)
{
    connect(this, &TaskRunner::posted, this, &TaskRunner::deliverOldest, Qt::QueuedConnection);
}

TaskRunner::~TaskRunner()
{
    m_stop.request_stop();
}

void TaskRunner::cancel()
{
    m_stop.request_stop();
    if (m_isBusy)
        emit progressed({Progress::Kind::Step, tr("Stopping…")});
}

void TaskRunner::run(Request request)
{
    if (isChanging() || !request.work)
        return;
    m_stop.request_stop();
    m_stop = std::stop_source();
    m_last = std::move(request);
    m_isBusy = true;
    m_job.start([this, work = m_last.work, stop = m_stop.get_token()](const std::stop_token &replaced) {
        const Task task(stop, [this, replaced](const Progress &progress) { post({progress, replaced}); });
        return [this, result = work(task)] {
            m_isBusy = false;
            emit finished();
            if (result)
                (*result)();
            else
                emit failed(result.error());
        };
    });
    emit started(m_last.title);
}

void TaskRunner::post(Posted entry)
{
    const std::scoped_lock lock(m_inboxMutex);
    m_inbox.push_back(std::move(entry));
    emit posted({});
}

void TaskRunner::deliverOldest()
{
    std::unique_lock lock(m_inboxMutex);
    const Posted entry = std::move(m_inbox.front());
    m_inbox.pop_front();
    lock.unlock();
    if (!entry.replaced.stop_requested())
        emit progressed(entry.progress);
}

} // namespace pw
