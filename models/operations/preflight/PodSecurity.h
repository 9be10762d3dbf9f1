#pragma once

#include "operations/preflight/Objections.h"

namespace pw {

/// What the Pod Security Standards of Kubernetes 1.34 forbid in the pod at this level, each as a phrase such as
/// "the capability SYS_PTRACE". Any level but "baseline" and "restricted" forbids nothing.
QStringList podSecurityViolations(const Value &pod, const QString &level);

/// By the `enforce` and `warn` labels of the namespace. `values` has the chart's defaults too.
std::vector<Objection> podSecurityObjections(const Candidate &pod, const Value &namespaceLabels, const Value &values);

} // namespace pw
