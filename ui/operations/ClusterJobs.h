#pragma once

#include "document/ClusterSession.h"
#include "widgets/TaskView.h"

namespace pw {

/// Runs work against the window's cluster, and shows it.
class ClusterJobs : public TaskView {
    Q_OBJECT

public:
    ClusterJobs(const QString &name, ClusterSession &session) : TaskView(name), m_session(session) {}

    /// As TaskRunner::start(), with `work(const KubeClient &, const Target &, const Task &)`.
    /// An answer that is outdated is dropped.
    template<class Work, class Done>
    void start(const QString &title, TaskRunner::Effect effect, Work work, Done done)
    {
        const Result<KubeClient> kube = m_session.connectedClient();
        if (!kube) {
            report(Severity::Error, kube.error().text(), tr("Retry"), [=, this] { start(title, effect, work, done); });
            return;
        }
        runner().start(
            title, effect,
            [work, client = *kube, target = m_session.target()](const Task &task) {
                return work(client, target, task);
            },
            [this, done](const auto &...result) {
                if (!runner().isOutdated())
                    done(result...);
            });
    }

private:
    ClusterSession &m_session;
};

} // namespace pw
