#pragma once

#include "base/Value.h"

namespace pw::test {

class StandInCluster;

/// A Ready AKS node with 16 CPU and 64 GiB allocatable.
Value liveNode(const QString &name, const QString &pool, const QString &zone = "eastus-1", int gpus = 0);

struct RayPodSample {
    QString name;
    QString space = "ray";
    QString rayCluster = "train";
    /// Pending without one.
    QString node;
    int cpu = 4;
    int gpus = 0;
    QString role = "worker";
    /// YAML that is laid over the manifest.
    QByteArray more;

    /// With 4 GiB for each CPU.
    [[nodiscard]] Value manifest() const;
};

/// A DaemonSet's pod in kube-system, with 500m CPU and 1 GiB.
Value daemonPod(const QString &node);
/// An event about the pod with this UID, as the cluster autoscaler writes one.
Value podEvent(const Value &pod, const QString &uid, const QString &reason, const QString &message);

/// A ready operator in the namespace "ray" that was applied without Helm. Its pod is "operator-0".
void putOperator(StandInCluster &cluster);
/// That operator on eight nodes, with three Ray clusters and pods that wait for three reasons.
void putBusyDay(StandInCluster &cluster);

} // namespace pw::test
