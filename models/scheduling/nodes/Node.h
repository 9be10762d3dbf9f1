#pragma once

#include "chart/objects/PodResources.h"

namespace pw {

inline const QString zoneLabel = QStringLiteral("topology.kubernetes.io/zone");
inline const QString regionLabel = QStringLiteral("topology.kubernetes.io/region");
inline const QString archLabel = QStringLiteral("kubernetes.io/arch");
inline const QString hostnameLabel = QStringLiteral("kubernetes.io/hostname");
inline const QString sizeLabel = QStringLiteral("node.kubernetes.io/instance-type");
inline const QString computeClassLabel = QStringLiteral("cloud.google.com/compute-class");
inline const QString karpenterPoolLabel = QStringLiteral("karpenter.sh/nodepool");
inline const QString capacityTypeLabel = QStringLiteral("karpenter.sh/capacity-type");
inline const QString eksMarketLabel = QStringLiteral("eks.amazonaws.com/capacityType");
inline const QString gkeSpotLabel = QStringLiteral("cloud.google.com/gke-spot");
inline const QString gkeGpuLabel = QStringLiteral("cloud.google.com/gke-accelerator");
inline const QString diskResource = QStringLiteral("ephemeral-storage");

struct Taint {
    QString key;
    QString value;
    QString effect;

    /// From `key=value:Effect`, or from a map as in a Node.
    [[nodiscard]] static Result<Taint> from(const Value &value);
    [[nodiscard]] QString text() const { return key + (value.isEmpty() ? value : u'=' + value) + u':' + effect; }
    [[nodiscard]] bool isToleratedBy(const Value &tolerations) const;
    /// A controller sets it while a node starts, ails or goes, so the pool's next node will not have it.
    [[nodiscard]] bool isPassing() const;
    bool operator==(const Taint &) const = default;
};

struct Node {
    QString name;
    QString pool;
    Value labels;
    std::vector<Taint> taints;
    Amounts allocatable;
    bool isCordoned = false;
    /// AKS, EKS and GKE let a pod tolerate the taint named like a device that it requests.
    bool admitsDeviceUsers = false;
    /// Its zone is a bare number, as az lists it. The real label has the region in front.
    bool zoneLacksRegion = false;

    [[nodiscard]] static Result<Node> fromManifest(const Value &manifest);
    /// Just what scheduling needs.
    [[nodiscard]] Value toManifest() const;
    /// As it is while nothing starts, repairs or removes it.
    [[nodiscard]] Node atRest() const;
    /// By the label of any platform.
    [[nodiscard]] bool isSpot() const;
    [[nodiscard]] QString size() const { return labels[sizeLabel].display(); }
    [[nodiscard]] QString zone() const { return labels[zoneLabel].display(); }
};

/// "eastus-1", or "REGION-1" if the region is not known.
QString aksZoneName(const QString &region, const QString &number);

/// Like amountsFrom(), but an amount that is no quantity is an error at its place.
[[nodiscard]] Result<Amounts> checkedAmounts(const Value &map);

} // namespace pw
