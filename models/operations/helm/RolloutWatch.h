#pragma once

#include "operations/helm/ReleaseChange.h"

#include <QDeadlineTimer>

namespace pw {

/// Helm says nothing while it works. This reads the objects and hooks of a change, and reports each as it goes.
class RolloutWatch {
public:
    /// Notes how the objects stand before Helm starts. `planned` are the subjects that the plan has listed.
    RolloutWatch(const KubeClient &kube, const ReleaseChange &change, const QStringList &planned, Task task);

    /// Does nothing if the last look was a moment ago.
    void look();
    /// The last look, after Helm has ended.
    void finish(bool hasSucceeded);
    /// The hook that has failed or never ended, with its pod's reason and log. Empty if there is none.
    [[nodiscard]] QString hookTrouble() const;

private:
    struct Watched {
        QString subject;
        Value manifest;
        bool isHook = false;
        bool isPlanned = false;
        /// Absent if it was not there; none if it could not be read.
        std::optional<Value> before;
        /// None until it is reported.
        std::optional<Progress::Stage> stage;
        QString state;
        QString trouble;
    };

    [[nodiscard]] Result<Value> read(const Watched &watched) const;
    /// False if the cluster did not answer.
    bool lookAtAll();
    void followObject(Watched &object, const Value &now);
    void followHook(Watched &hook, const Value &now);
    void report(Watched &watched, Progress::Stage stage, const QString &state, const QString &trouble = {});

    KubeClient m_kube;
    Task m_task;
    std::vector<Watched> m_watched;
    QDeadlineTimer m_pause;
};

} // namespace pw
