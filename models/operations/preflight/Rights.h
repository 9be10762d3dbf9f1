#pragma once

#include "operations/Verdict.h"
#include "operations/preflight/ClusterObjects.h"

namespace pw {

/// Asks the cluster whether the user may do each thing that a change takes, and collects what is missing.
class RightsReview {
public:
    /// Rights outside `home` are listed with their namespace.
    RightsReview(const KubeClient &kube, ClusterObjects &objects, QString home, const Task &task)
        : m_kube(kube), m_objects(objects), m_home(std::move(home)), m_task(task)
    {}

    void need(const QStringList &verbs, const ApiPath &path);
    /// Kubernetes lets nobody write a role, or bind one, that grants more than they hold, unless they may
    /// `escalate` or `bind`. Other objects need nothing.
    void needToGrant(const Value &manifest);

    /// With the check "rights". `allowedText` is what it says if none is missing.
    [[nodiscard]] Result<Verdict> verdict(const QString &allowedText) const;

private:
    [[nodiscard]] Value ask(const QString &kind, const Value &spec);
    [[nodiscard]] bool allows(const QString &verb, const ApiPath &path);
    [[nodiscard]] bool holds(const Value &rules, const QString &kubernetesNamespace);
    void addMissing(const QString &verb, const ApiPath &path);

    const KubeClient &m_kube;
    ClusterObjects &m_objects;
    QString m_home;
    const Task &m_task;
    QHash<QString, Value> m_answers;
    QStringList m_missing;
    bool m_lacksGrant = false;
    std::optional<Error> m_error;
};

} // namespace pw
