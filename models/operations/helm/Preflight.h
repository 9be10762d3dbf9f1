#pragma once

#include "operations/Verdict.h"
#include "operations/helm/Installation.h"

namespace pw {

/// Whether the cluster has what these manifests, and the pods and ingresses of these values, will need.
/// A question that the user may not ask is answered Unknown.
[[nodiscard]] Result<Verdicts> preflight(const KubeClient &kube, const Installation &installation,
                                         const Analysis &analysis, const List &manifests, const Task &task);

/// Sends each previewed pod and ingress as a server-side dry run, so that quotas and admission policies answer.
[[nodiscard]] Result<Verdicts> dryRunPreviews(const KubeClient &kube, const QString &kubernetesNamespace,
                                              const Analysis &analysis, const Task &task);

} // namespace pw
