#pragma once

#include "remote/kube/KubeClient.h"

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <thread>

namespace httplib {
class Server;
struct Request;
struct Response;
} // namespace httplib

namespace pw::test {

/// An API server for lists, watches, logs and the pod proxy, written from Kubernetes' "API concepts", that misbehaves
/// on request. It takes any kind of the core and apps groups that it names in its discovery, and ignores all selectors.
class StandInCluster {
public:
    enum class Mood {
        Answers,
        /// 500 for all.
        Fails,
        /// Open watches stay open, and say nothing.
        Silent,
        /// 403 for watches.
        OnlyLists,
    };

    StandInCluster();
    ~StandInCluster();
    Q_DISABLE_COPY_MOVE(StandInCluster)

    /// With the one context "stand-in".
    [[nodiscard]] QByteArray kubeconfig() const;
    [[nodiscard]] KubeClient client(std::chrono::milliseconds timeout = std::chrono::seconds(30)) const;

    /// Its UID is its name.
    void put(const Value &object) { record(object, false); }
    void remove(const Value &object) { record(object, true); }
    /// One more line in the log that all pods have.
    void log(const QByteArray &line);

    /// What every pod answers at this path through the pod proxy. Any other path finds the port closed.
    void answerInPods(const QString &path, int status, const QByteArray &text);

    void setMood(Mood mood);
    /// Breaks every open watch and log in the middle of a line.
    void dropConnections();
    /// A watch from any version so far gets 410.
    void forgetHistory();
    /// How often such a list was begun: "pods".
    [[nodiscard]] int listsOf(const QString &plural) const;

private:
    struct Change {
        int version = 0;
        /// "pods/default/name"
        QString key;
        QByteArray line;
    };

    void record(const Value &object, bool isGone);
    void serve(const httplib::Request &request, httplib::Response &response);
    void serveProxy(const QString &path, httplib::Response &response) const;
    void serveList(const QString &prefix, const httplib::Request &request, httplib::Response &response);
    /// Sends the lines that `next` gives, which is called with the lock held, until time is up or it says so.
    void stream(httplib::Response &response, int seconds, const std::function<bool(QByteArray &lines)> &next);

    mutable std::mutex m_mutex;
    std::condition_variable m_news;
    std::map<QString, QByteArray> m_objects;
    std::deque<Change> m_history;
    QByteArrayList m_log;
    QHash<QString, std::pair<int, QByteArray>> m_podAnswers;
    int m_version = 1;
    int m_oldestVersion = 1;
    int m_drops = 0;
    Mood m_mood = Mood::Answers;
    QHash<QString, int> m_lists;
    std::unique_ptr<httplib::Server> m_server;
    QString m_url;
    std::thread m_thread;
};

} // namespace pw::test
