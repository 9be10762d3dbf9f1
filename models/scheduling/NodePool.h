#pragma once

#include "scheduling/Node.h"
#include "scheduling/Platform.h"

#include <optional>

namespace pw {

struct NodePool;
using NodePools = std::vector<NodePool>;

/// A pool as a pools file describes it (docs/node-pools.md), with all that follows from that.
struct NodePool {
    static constexpr int mostNodes = 15'000;

    QString name;
    const Platform *platform = nullptr;
    QString size;
    QString accelerator;
    QStringList zones;
    int count = 0;
    bool autoscales = false;
    int minCount = 0;
    int maxCount = 0;
    bool isSpot = false;
    bool isControlPlane = false;
    /// The advertised size.
    Amounts capacity;
    /// What the DaemonSets take on each node, pod slots included, if that is known.
    std::optional<Amounts> daemonSets;
    /// A new node, without its name and zone.
    Node pattern;
    /// The most memory that a node could turn out to have, where `pattern` has an estimate.
    std::optional<Quantity> optimisticMemory;
    /// Nodes that were imported, which come before any that are made from the pattern.
    QList<Node> knownNodes;
    /// The description that all of the above was read from, which is what gets stored.
    Value written;

    [[nodiscard]] static Result<NodePool> from(const Value &spec);
    [[nodiscard]] static Result<NodePools> listFrom(const List &specs);

    [[nodiscard]] bool isEstimated() const { return optimisticMemory.has_value(); }
    /// The index-th node. New ones go round the zones unless one is given.
    [[nodiscard]] Node node(int index, const QString &zone = {}) const;
    /// What is left for workloads on one of this pool's nodes.
    [[nodiscard]] Amounts roomOn(const Node &node) const;
    /// The same, with what DaemonSets typically need where the pool does not say.
    [[nodiscard]] Amounts leastRoomOn(const Node &node) const;
    /// The label by which a pod selects this pool: the platform's own, or else the machine size.
    [[nodiscard]] QString selectorLabel() const;

    bool operator==(const NodePool &other) const { return written == other.written; }
};

/// The pools' descriptions, as a pools file lists them.
List descriptionsOf(const NodePools &pools);

/// Why a control-plane pool is left out of every fit.
QString controlPlaneNote();

/// A pool's description with one field changed, and without what was imported and no longer holds for it.
Value withPoolField(Value spec, const Path &field, const Value &value);

/// `known` with these pools in place of those of the same name. Nodes do not show an autoscaler's range, so a pool
/// that was read from its nodes keeps the one that it had.
NodePools withImportedPools(NodePools known, const NodePools &imported);

} // namespace pw
