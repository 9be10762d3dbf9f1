#include "document/TaskRunner.h"

#include <QPromise>

namespace pw {

TaskRunner::TaskRunner(QObject *parent) : QObject(parent)
{
    connect(&m_progress, &QFutureWatcherBase::resultReadyAt, this,
            [this](int index) { emit progressed(m_progress.resultAt(index)); });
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
    const auto reports = std::make_shared<QPromise<Progress>>();
    reports->start();
    m_progress.setFuture(reports->future());
    m_job.start([this, reports, work = m_last.work, stop = m_stop.get_token()](const std::stop_token &) {
        const Result<LatestJob::Delivery> result =
            work(Task(stop, [reports](const Progress &progress) { reports->addResult(progress); }));
        reports->finish();
        // Holding `reports` until the thread is joined: ThreadSanitizer cannot see the reference count inside Qt.
        return [this, result, reports] {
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
