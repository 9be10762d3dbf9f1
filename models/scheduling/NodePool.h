#pragma once

#include "scheduling/machines/Prices.h"
#include "scheduling/nodes/Node.h"
#include "scheduling/nodes/Platform.h"

#include <optional>

namespace pw {

struct NodePool;
struct Provisioner;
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
    /// Null unless its nodes are made to measure. Size, capacity and pattern are then those of no node in particular.
    std::shared_ptr<const Provisioner> provisioner;
    /// Set by withPrices() alone, so that work that needs no price reads none.
    std::optional<Prices> prices;
    /// The description that all of the above was read from, which is what gets stored.
    Value written;

    [[nodiscard]] static Result<NodePool> from(const Value &spec);
    [[nodiscard]] static Result<NodePools> listFrom(const List &specs);

    [[nodiscard]] bool isEstimated() const { return optimisticMemory.has_value(); }
    /// Known only by the nodes that Karpenter has made so far. Its NodePool may allow many other sizes.
    [[nodiscard]] bool isOpenEnded() const
    {
        return platform->kind == Platform::Kind::Karpenter && !knownNodes.empty() && !provisioner;
    }
    /// False for a provisioner that was read without the cluster's nodes.
    [[nodiscard]] bool knowsItsNodes() const { return !provisioner || count > 0 || written["count"].isNumber(); }
    /// Whether there is a most number of nodes, as there is not for most provisioners.
    [[nodiscard]] bool hasMaximum() const { return autoscales && (!provisioner || maxCount < mostNodes); }
    /// Whether it has spot nodes, or may make some.
    [[nodiscard]] bool mayBeSpot() const;
    /// The advertised size of one of its nodes.
    [[nodiscard]] Amounts capacityOf(const Node &node) const;
    [[nodiscard]] QString sizeOf(const Node &node) const { return node.size().isEmpty() ? size : node.size(); }
    [[nodiscard]] Usd priceOf(const Node &node) const;
    /// The zones as a pod must spell them.
    [[nodiscard]] QStringList zoneLabels() const;
    /// The index-th node. New ones go round the zones unless one is given.
    [[nodiscard]] Node node(int index, const QString &zone = {}) const;
    /// What is left for workloads on one of this pool's nodes.
    [[nodiscard]] Amounts roomOn(const Node &node) const;
    /// The same, with what DaemonSets typically need where the pool does not say.
    [[nodiscard]] Amounts leastRoomOn(const Node &node) const;
    /// The label by which a pod selects this pool: the platform's own, or else the machine size.
    [[nodiscard]] QString selectorLabel() const;

    bool operator==(const NodePool &other) const { return written == other.written && prices == other.prices; }
};

/// The pools' descriptions, as a pools file lists them.
List descriptionsOf(const NodePools &pools);

/// A list price is for the machine alone, so only the user's own can be that of a node with attached GPUs.
Usd priceOfNode(const Prices &prices, const Node &node, const QString &size, bool isSpot);
NodePools withPrices(NodePools pools, const Prices &prices);

/// The description of a provisioner's pool, with the nodes of another description that has them.
Value withNodesOf(const Value &provisioned, const Value &other);

/// Why a control-plane pool is left out of every fit.
QString controlPlaneNote();

/// The warning for taking these pools away, if no other can run work; else empty.
QString lastPoolWarning(const NodePools &pools, const QStringList &removed);

/// A pool's description with one field changed, and without what was imported and no longer holds for it.
Value withPoolField(Value spec, const Path &field, const Value &value);

/// `known` with these pools in place of those of the same name. Nodes do not show an autoscaler's range, so a pool
/// that was read from its nodes keeps the one that it had.
NodePools withImportedPools(NodePools known, const NodePools &imported);

} // namespace pw
