#pragma once

#include "chart/patches/Selector.h"
#include "scheduling/machines/Prices.h"
#include "scheduling/nodes/Footprint.h"
#include "scheduling/nodes/Node.h"

namespace pw {

/// One machine that a provisioner may make.
struct Offering {
    const MachineSize *size = nullptr;
    /// A place among the provisioner's variants.
    size_t variant = 0;
    /// Those that follow from the size.
    Value labels;
    /// As limits count it.
    Footprint capacity;
    Footprint allocatable;
    /// It is taken only where no plain size will do.
    bool isSpecial = false;
};
using Offerings = std::vector<const Offering *>;

/// A Karpenter NodePool with its node class, or a GKE ComputeClass: what makes nodes of a size that suits the pods.
struct Provisioner {
    enum class Kind { KarpenterAws, EksAutoMode, KarpenterAzure, ComputeClass };

    /// What nodes have apart from their size: one market of a NodePool, or one priority of a ComputeClass.
    struct Variant {
        Value labels;
        std::vector<Taint> taints;
        bool isSpot = false;
        /// The lowest that will do is taken, whatever the price.
        int rank = 0;
    };

    Kind kind = Kind::KarpenterAws;
    QString name;
    std::vector<Variant> variants;
    std::vector<Offering> offerings;
    /// The labels that sizes have or lack.
    QSet<QString> sizeKeys;
    /// The requirements on labels that follow from neither size nor variant. A node gets a value that its pods ask for.
    Selector openRequirements;
    /// For a label: how many of its values the sizes that remain for a node must still have.
    QMap<QString, int> minValues;
    /// Sizes and families that it names, and that are not in the catalogue.
    QStringList unknownSizes;
    /// Whether it lists the sizes that it allows, so that the catalogue's gaps do not matter.
    bool namesItsSizes = false;
    int weight = 0;
    /// Totals over all its nodes; "nodes" is their number.
    Amounts limits;
    /// Set for a pool with a fixed number of nodes.
    std::optional<int> replicas;
    /// Why no node is ever consolidated; empty if some are.
    QString consolidationBar;
    /// Whether nodes that run pods may be consolidated too.
    bool evictsToConsolidate = true;
    /// False for a ComputeClass that only chooses among pools that exist.
    bool makesNodes = true;
    QStringList assumptions;

    /// `nodeClass` may be absent.
    [[nodiscard]] static Result<Provisioner> from(const Value &manifest, const Value &nodeClass);

    [[nodiscard]] bool isKarpenter() const { return kind != Kind::ComputeClass; }
    [[nodiscard]] Provider cloud() const;
    [[nodiscard]] QString title() const;
    /// "karpenter.k8s.aws/instance-"; empty for a ComputeClass.
    [[nodiscard]] QString labelPrefix() const;
    [[nodiscard]] int sizeCount() const;
    /// Whether its nodes may differ in this label.
    [[nodiscard]] bool variesBy(const QString &key) const;
    /// Whether a node may have this label although the NodePool does not define it.
    [[nodiscard]] bool isWellKnown(const QString &key) const;
    /// Karpenter tries the higher weight first, and of equals the name that is later in the alphabet.
    [[nodiscard]] bool precedes(const Provisioner &other) const;
    /// In the order in which it would choose. Without prices, smaller stands for cheaper.
    [[nodiscard]] Offerings ranked(const std::optional<Prices> &prices) const;
    /// The values that a new node gets for its open labels: those that `wanted` asks for, where it may have them.
    [[nodiscard]] Map openLabelsFor(const Selector &wanted) const;
    /// Without a name.
    [[nodiscard]] Node nodeOf(const Offering &offering, const Map &openLabels) const;
};

bool isProvisionerManifest(const Value &manifest);
bool isNodeClassManifest(const Value &manifest);
/// Without its status, and without the metadata that a server adds.
Value withoutServerFields(const Value &manifest);

} // namespace pw
