#pragma once

#include "base/Result.h"
#include "base/Value.h"
#include "scheduling/NodePool.h"

namespace pw {

/// What a --nodes file holds: `kubectl get nodes` (perhaps with Pods), provisioners, what a cloud's tool says of its
/// pools, Terraform's JSON, or a pools or project file.
struct NodesFile {
    /// Of a pools file.
    static constexpr int formatVersion = 1;

    NodePools pools;
    /// The manifests, if the file has any.
    List nodes;
    List pods;
    /// What the file leaves unknown.
    QStringList notes;

    [[nodiscard]] static Result<NodesFile> from(const List &documents, const QString &name);
    /// Several files count as one.
    [[nodiscard]] static Result<NodesFile> read(const QStringList &paths);
};

/// The one that a new node of their pool is taken to be like, DaemonSets included. There must be one.
const Node &largestNode(const QList<Node> &nodes);

/// As the node's labels name it.
QString poolNameOf(const Node &node);

} // namespace pw
