#include "operations/live/FollowedLog.h"

#include "base/Tr.h"

namespace pw {

void FollowedLog::follow(const KubeClient &kube, const ApiPath &pod, const Task &task)
{
    using namespace std::chrono_literals;
    while (!task.isStopped()) {
        const Result<void> ended = followOnce(kube, pod, task);
        const bool isForbidden = !ended && ended.error().code == u"forbidden";
        if (isForbidden)
            setTrouble(Tr::tr("You may not read the logs of pods here."));
        else if (!ended && ended.error().code != u"timeout")
            setTrouble(task.masked(ended.error().message));
        std::ignore = task.pause(isForbidden ? 60s : 1s);
    }
}

Result<void> FollowedLog::followOnce(const KubeClient &kube, const ApiPath &pod, const Task &task)
{
    const Result<Value> manifest = kube.get(pod, task);
    if (!manifest)
        return failure(manifest.error());
    const Value &containers = (*manifest)["spec"]["containers"];
    const auto isOperator = [](const Value &container) { return container["name"] == "operator"; };
    const QString container =
        std::ranges::any_of(containers.list(), isOperator) ? "operator" : containers.item(0)["name"].string();
    // sinceTime has whole seconds, so the answer starts with lines that came before.
    constexpr int secondsLength = 19;
    const QString start = m_lastTime.isEmpty() ? "tailLines=" + QString::number(mostLines / 2)
                                               : "sinceTime=" + urlEncoded(m_lastTime.left(secondsLength) + 'Z');
    int repeats = m_linesAtLastTime;
    const QByteArray resumedAt = m_lastTime;
    const auto take = [&](const QByteArray &line) {
        constexpr int longestLine = 4000;
        // The kubelet writes all nine decimals, so times sort as text.
        const QByteArray time = line.left(line.indexOf(' '));
        if (time < resumedAt || (time == resumedAt && repeats-- > 0))
            return;
        m_linesAtLastTime = std::exchange(m_lastTime, time) == time ? m_linesAtLastTime + 1 : 1;
        const QString text = line.left(secondsLength) + 'Z' + line.mid(time.size());
        const QString shown = task.masked(text).left(longestLine);
        const std::scoped_lock lock(m_mutex);
        m_news.lines << shown;
        if (m_news.lines.size() > mostLines)
            m_news.lines.removeFirst();
    };
    return kube.follow(pod + "/log?follow=true&timestamps=true&container=" + urlEncoded(container) + "&" + start,
                       std::chrono::minutes(5), {[this] { setTrouble({}); }, take}, task);
}

void FollowedLog::setTrouble(const QString &trouble)
{
    const std::scoped_lock lock(m_mutex);
    m_news.trouble = trouble;
}

FollowedLog::News FollowedLog::takeNews()
{
    const std::scoped_lock lock(m_mutex);
    return {std::exchange(m_news.lines, {}), m_news.trouble};
}

} // namespace pw
