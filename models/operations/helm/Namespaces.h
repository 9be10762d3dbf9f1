#pragma once

#include "project/Target.h"
#include "remote/kube/KubeClient.h"

namespace pw {

/// Also for someone who may not read namespaces, if they may create a Secret there. Otherwise it is taken to exist.
[[nodiscard]] Result<bool> isNamespaceMissing(const KubeClient &kube, const QString &name, const Task &task);
/// Creates the namespace if it is missing.
[[nodiscard]] Result<void> ensureNamespace(const KubeClient &kube, const QString &name, const Task &task);

/// The release's namespace, and then those that these values have the operator manage.
QStringList workloadNamespaces(const Target &target, const Value &values);

/// The operator's pods that have not ended, as far as the user may see them.
struct VisiblePods {
    List pods;
    /// A sentence that names the namespaces whose pods are left out; empty if none are.
    QString hidden;

    [[nodiscard]] static Result<VisiblePods> read(const KubeClient &kube, const Target &target, const Value &values,
                                                  const Task &task);
};

} // namespace pw
