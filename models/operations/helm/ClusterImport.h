#pragma once

#include "operations/helm/Installation.h"
#include "project/convert/Import.h"
#include "project/convert/NodesFile.h"

namespace pw {

/// The release's values. Without a Helm release, as under Argo CD, values that give the live ConfigMaps.
[[nodiscard]] Result<Imported> importInstallation(const Installation &installation);

enum class NodePods {
    /// Those on one node of each pool, which is enough to measure what DaemonSets take.
    Sample,
    All,
};

/// The cluster's nodes as pools, and pods on them. Of each only its schedulingPart() is kept.
[[nodiscard]] Result<NodesFile> readNodes(const KubeClient &kube, const Task &task, NodePods wanted = NodePods::All);

/// Those of the operator's namespace: bases for a preview.
[[nodiscard]] Result<List> readLiveIngresses(const KubeClient &kube, const Target &target, const Task &task);

/// A whole document: the operator's release, wherever it is, as the target, with its values and the cluster's pools.
struct ClusterImport {
    Environment input;
    QStringList notes;

    [[nodiscard]] static Result<ClusterImport> read(const KubeClient &kube, const Target &target, const Task &task);
};

} // namespace pw
