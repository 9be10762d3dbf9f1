#pragma once

#include "chart/analysis/Analysis.h"
#include "operations/Verdict.h"
#include "operations/live/ClusterCapacity.h"
#include "operations/live/OperatorState.h"
#include "project/Environment.h"
#include "remote/kube/KubeClient.h"

namespace pw {

/// What the doctor's checks and the support bundle both start from.
struct Examination {
    KubeClient kube;
    OperatorState operatorState;
    ClusterContents contents;
    /// The operator's own pods, whole. Nothing if they may not be listed.
    std::optional<List> pods;
    /// The user's values or, without any, the release's.
    AnalysisPtr wanted;
    /// The release's values or, without one, the user's.
    AnalysisPtr deployed;
    CloudResources cloudResources;

    [[nodiscard]] static Result<Examination> of(const KubeClient &kube, const Environment &environment,
                                                const Task &task);

    [[nodiscard]] const QString &operatorNamespace() const { return operatorState.target.kubernetesNamespace; }
    [[nodiscard]] List runningPods() const;
    /// What one of the operator's pods serves at `path`, through the API server's pod proxy.
    [[nodiscard]] Result<QString> askPod(const Value &pod, const QString &path, const Task &task) const;
};

} // namespace pw
