#include "remote/Task.h"

#include "base/Tr.h"

#include <condition_variable>

namespace pw {

QString Progress::line() const
{
    if (kind != Kind::Object)
        return text;
    return subject + ": " + state + (text.isEmpty() ? QString() : ". " + text.section(u'\n', 0, 0));
}

void Task::step(const QString &text) const
{
    if (m_sink)
        m_sink({Progress::Kind::Step, masked(text)});
}

void Task::log(const QString &line) const
{
    if (m_sink)
        m_sink({Progress::Kind::Log, masked(line)});
}

void Task::object(const QString &subject, Progress::Stage stage, const QString &state, const QString &text) const
{
    if (m_sink)
        m_sink({Progress::Kind::Object, masked(text), subject, stage, state});
}

Result<void> Task::pause(std::chrono::milliseconds time) const
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, m_stop, time, [] { return false; });
    return isStopped() ? failure(cancelled()) : Result<void>();
}

Result<bool> Task::poll(std::chrono::milliseconds limit, const std::function<Result<bool>()> &isDone) const
{
    using namespace std::chrono_literals;
    const auto end = std::chrono::steady_clock::now() + limit;
    for (std::chrono::milliseconds interval = 100ms;; interval = std::min(interval * 2, 2000ms)) {
        Result<bool> done = isDone();
        if (!done || *done || std::chrono::steady_clock::now() >= end)
            return done;
        if (const Result<void> paused = pause(interval); !paused)
            return failure(paused.error());
    }
}

Task Task::hiding(const Redactor &redactor) const
{
    Task task = *this;
    task.m_redactors.push_back(redactor);
    return task;
}

QString Task::masked(QString text) const
{
    for (const Redactor &redactor : m_redactors)
        text = redactor.masked(text);
    return text;
}

Task Task::unstoppable() const
{
    Task task = *this;
    task.m_stop = {};
    return task;
}

Error cancelled()
{
    return {"cancelled", Tr::tr("Cancelled."), {}, {}};
}

} // namespace pw
