#pragma once

#include "remote/kube/KubeClient.h"

#include <QDateTime>
#include <QMap>

#include <mutex>
#include <thread>

namespace pw {

/// How far a watch's objects can be trusted.
struct WatchStanding {
    enum class Phase {
        /// Nothing has been read yet.
        Starting,
        Current,
        /// The user may list but not watch, so the list is read again every `pollInterval`.
        Polled,
        /// The objects are as they were at `since`.
        Stale,
        /// The user may not list them.
        Hidden,
    };
    static constexpr std::chrono::seconds pollInterval{10};

    Phase phase = Phase::Starting;
    /// Why it is stale, or has not started.
    std::optional<Error> trouble;
    QDateTime since;
};

struct WatchSink {
    KubeClient::ListSink list;
    /// The list is whole, and takes the place of all that was known.
    std::function<void()> listed;
    std::function<void(const Value &object, bool isGone)> changed;
    std::function<void(const WatchStanding &)> stands;
};

/// Lists and then watches until the task is stopped. After a dropped connection it goes on from the last version that
/// it saw, and if the server has forgotten that (410), it lists again. Each watch is renewed after `round`, which is
/// how a connection that has gone silent is found.
void keepWatching(const KubeClient &kube, const ApiPath &path, std::chrono::seconds round, const WatchSink &sink,
                  const Task &task);

/// "namespace/name", or the name alone for a cluster-wide object.
QString keyOfObject(const Value &object);

/// The objects at a path, each reduced to an `Item` and kept current by a thread of its own.
template<class Item>
class Watched {
public:
    struct View {
        /// By keyOfObject().
        QMap<QString, Item> items;
        WatchStanding standing;
        /// Grows with every change of the items or the standing.
        quint64 revision = 0;
    };
    using Reduce = std::function<Item(const Value &)>;

    Watched(const KubeClient &kube, const ApiPath &path, std::chrono::seconds round, const Reduce &reduce)
        : m_thread([this, kube, path, round, reduce](const std::stop_token &stop) {
              run(kube, path, round, reduce, Task(stop, {}));
          })
    {}

    [[nodiscard]] View view() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_view;
    }

    /// The destructor waits for the thread, which may take a second: stop many first, and they end side by side.
    void stop() { m_thread.request_stop(); }

private:
    void edit(const std::function<void(View &)> &change)
    {
        const std::scoped_lock lock(m_mutex);
        change(m_view);
        ++m_view.revision;
    }

    void run(const KubeClient &kube, const ApiPath &path, std::chrono::seconds round, const Reduce &reduce,
             const Task &task)
    {
        QMap<QString, Item> fresh;
        WatchSink sink;
        sink.list.begin = [&] { fresh.clear(); };
        sink.list.item = [&](const Value &object) { fresh.insert(keyOfObject(object), reduce(object)); };
        sink.listed = [&] {
            edit([&](View &view) { view.items.swap(fresh); });
            fresh.clear();
        };
        sink.changed = [&](const Value &object, bool isGone) {
            if (isGone)
                edit([key = keyOfObject(object)](View &view) { view.items.remove(key); });
            else
                edit([key = keyOfObject(object), item = reduce(object)](View &view) { view.items.insert(key, item); });
        };
        sink.stands = [&](const WatchStanding &standing) { edit([&](View &view) { view.standing = standing; }); };
        keepWatching(kube, path, round, sink, task);
    }

    mutable std::mutex m_mutex;
    View m_view;
    std::jthread m_thread;
};

} // namespace pw
