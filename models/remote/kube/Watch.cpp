#include "remote/kube/Watch.h"

#include "base/Json.h"
#include "base/Tr.h"

#include <QElapsedTimer>

namespace pw {
namespace {

using namespace std::chrono_literals;

class WatchRun {
public:
    using enum WatchStanding::Phase;

    WatchRun(const KubeClient &kube, const ApiPath &path, std::chrono::seconds round, const WatchSink &sink,
             const Task &task)
        : m_kube(kube), m_path(path), m_round(round), m_sink(sink), m_task(task)
    {}

    /// Gives how long to wait before the next.
    std::chrono::milliseconds step()
    {
        if (m_version.isEmpty()) {
            const Result<QString> listed = m_kube.listInto(m_path, m_sink.list, m_task);
            if (!listed)
                return afterFailedList(listed.error());
            m_version = *listed;
            m_sink.listed();
            m_hasListed = true;
        }
        QElapsedTimer clock;
        clock.start();
        const Result<void> watched = watch();
        // A server that ends or refuses every watch at once must not be asked in a tight loop.
        const bool hasLasted = clock.elapsed() >= 900;
        if (watched && hasLasted)
            m_backOff = 0ms;
        if (watched)
            return hasLasted ? 0ms : backOff();

        const QString &code = watched.error().code;
        if (code != u"connection-lost" && code != u"unreachable" && code != u"timeout" && code != u"tls")
            m_version.clear();
        if (code == u"forbidden") {
            stand(Polled);
            return WatchStanding::pollInterval;
        }
        stand(Stale, watched.error());
        return backOff();
    }

private:
    std::chrono::milliseconds afterFailedList(const Error &error)
    {
        if (error.code != u"forbidden" && error.code != u"not-found") {
            stand(m_hasListed ? Stale : Starting, error);
            return backOff();
        }
        m_sink.list.begin();
        m_sink.listed();
        stand(error.code == u"forbidden" ? Hidden : Current);
        // A right may be granted, and a kind defined.
        return 3 * WatchStanding::pollInterval;
    }

    Result<void> watch()
    {
        std::optional<Error> fault;
        const auto take = [&](const QByteArray &line) {
            if (!fault && !line.trimmed().isEmpty())
                fault = apply(parseJson(line).value_or(Value()));
        };
        const ApiPath path = m_path + (m_path.tail.contains(u'?') ? "&" : "?")
                             + "watch=true&allowWatchBookmarks=true&timeoutSeconds=" + QString::number(m_round.count())
                             + "&resourceVersion=" + urlEncoded(m_version);
        const Result<void> ended = m_kube.follow(path, m_round, {[this] { stand(Current); }, take}, m_task);
        return fault ? failure(*fault) : ended;
    }

    std::optional<Error> apply(const Value &event)
    {
        const Value &object = event["object"];
        if (event["type"] == "ERROR")
            return Error{"expired", Tr::tr("The cluster answers: %1.").arg(object["message"].string())};
        if (!object["metadata"]["resourceVersion"].isSet())
            return Error{"kube-api", Tr::tr("The cluster sent a change that cannot be read.")};
        if (event["type"] != "BOOKMARK")
            m_sink.changed(object, event["type"] == "DELETED");
        m_version = object["metadata"]["resourceVersion"].string();
        m_backOff = 0ms;
        return std::nullopt;
    }

    void stand(WatchStanding::Phase phase, const std::optional<Error> &trouble = {})
    {
        if (m_task.isStopped() || (phase == m_standing.phase && !trouble))
            return;
        m_standing = {phase, trouble, m_standing.trouble ? m_standing.since : QDateTime::currentDateTimeUtc()};
        m_sink.stands(m_standing);
    }

    std::chrono::milliseconds backOff() { return m_backOff = std::clamp(2 * m_backOff, 200ms, 8000ms); }

    const KubeClient &m_kube;
    const ApiPath &m_path;
    std::chrono::seconds m_round;
    const WatchSink &m_sink;
    const Task &m_task;
    /// Empty if the next step must list.
    QString m_version;
    bool m_hasListed = false;
    WatchStanding m_standing;
    std::chrono::milliseconds m_backOff{0};
};

} // namespace

void keepWatching(const KubeClient &kube, const ApiPath &path, std::chrono::seconds round, const WatchSink &sink,
                  const Task &task)
{
    WatchRun run(kube, path, round, sink, task);
    for (std::chrono::milliseconds wait{0}; task.pause(wait).has_value();)
        wait = run.step();
}

QString keyOfObject(const Value &object)
{
    const Value &metadata = object["metadata"];
    const QString &space = metadata["namespace"].string();
    return space.isEmpty() ? metadata["name"].string() : space + u'/' + metadata["name"].string();
}

} // namespace pw
