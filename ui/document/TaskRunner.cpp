#include "document/TaskRunner.h"

namespace pw {

TaskRunner::TaskRunner(QObject *parent) : QObject(parent) {}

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
        const Task task(stop, [this, replaced](const Progress &progress) {
            if (!replaced.stop_requested())
                QMetaObject::invokeMethod(this, [this, progress] { emit progressed(progress); });
        });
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

} // namespace pw
