#pragma once

#include "chart/values/Redactor.h"
#include "project/Target.h"

#include <chrono>

namespace pw {

class KubeClient;
class Task;
struct Installation;

/// The operator and its release, as far as the user may see them.
struct OperatorState {
    enum class Health { Unknown, NotInstalled, NotReady, Ready };

    Health health = Health::Unknown;
    /// "anyscale-operator: 1 of 1 ready", and then the causes if it is not. Secrets are masked.
    QStringList details;
    /// Where it was found.
    Target target;
    /// Null if there is none, or if it may not be read.
    std::shared_ptr<const Installation> installation;
    /// Of that release; 0 and empty without one.
    int revision = 0;
    QString chartVersion;
    /// The objects that were edited or deleted since the release wrote them.
    QStringList drifted;
    /// The operator's own, and then those that it manages.
    QStringList namespaces;
    /// The labels of the operator's pods.
    Map podLabels;
    /// When the operator ends a pod that has no node; zero if that is not known.
    std::chrono::seconds patience{0};
    /// Knows the secrets of the release and of the values.
    Redactor redactor = Redactor::of(QStringList());
    /// A sentence for each thing that could not be read.
    QStringList hidden;

    /// `values` are the user's, which stand in for a release that may not be read.
    [[nodiscard]] static Result<OperatorState> read(const KubeClient &kube, const Target &target, const Value &values,
                                                    const Task &task);
    /// "Operator ready" and the like.
    [[nodiscard]] QString healthText() const;
    [[nodiscard]] bool isOwnPod(const QString &kubernetesNamespace, const Value &labels) const;
};

} // namespace pw
