#pragma once

#include "support/LabCluster.h"
#include "support/LoopbackServer.h"

#include <mutex>

namespace httplib {
class Client;
} // namespace httplib

namespace pw::test {

/// Plays the kubelet and the controllers in one namespace of a lab cluster, on a thread of its own: Jobs and
/// Deployments get pods, pods get a state and a log, and what loses its owner is deleted.
class StandInKubelet {
public:
    enum class Fate {
        /// A Job completes; a Deployment becomes ready.
        Succeeds,
        /// The container exits with code 1 and the reason "Error". A Deployment's is in CrashLoopBackOff.
        Fails,
        /// The pod stays Pending, with `unschedulableMessage`.
        Unschedulable,
    };
    static constexpr const char *unschedulableMessage =
        "0/3 nodes are available: 3 node(s) didn't match Pod's node affinity/selector.";

    StandInKubelet(const LabCluster &cluster, QString space);
    ~StandInKubelet();
    Q_DISABLE_COPY_MOVE(StandInKubelet)

    /// Also for the Jobs that have not ended yet.
    void setJobs(Fate fate);
    /// Also for the Deployments that are there.
    void setDeployments(Fate fate);
    /// What every pod that failed has logged.
    void setLog(const QByteArray &log);

private:
    struct Script {
        Fate jobs = Fate::Succeeds;
        Fate deployments = Fate::Succeeds;
        QByteArray log;
    };

    [[nodiscard]] Script script() const;
    Value send(const char *method, const QString &path, const Value &body = {});
    [[nodiscard]] QString pathOf(const QString &group, const QString &resource) const;
    void setStatus(const QString &collection, const QString &name, const Map &status);
    void addNode();
    void runPod(const Value &owner, const QString &name, Fate fate);
    void runJob(const Value &job, Fate fate);
    void runDeployment(const Value &deployment, Fate fate);
    void removeChildrenOf(const QString &uid);
    void reconcile();

    QString m_space;
    mutable std::mutex m_mutex;
    Script m_script;
    LoopbackServer m_logs;
    std::unique_ptr<httplib::Client> m_api;
    bool m_hasAccount = false;
    bool m_hasNode = false;
    /// By the UID of a Job or Deployment: the generation and the fate that were last acted on.
    QHash<QString, std::pair<double, Fate>> m_played;
    /// By the same UID: the paths of what was made for it.
    QHash<QString, QStringList> m_children;
    std::jthread m_thread;
};

} // namespace pw::test
