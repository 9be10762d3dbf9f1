#pragma once

#include "chart/objects/PodResources.h"

namespace pw {

inline const QString zoneLabel = QStringLiteral("topology.kubernetes.io/zone");
inline const QString hostnameLabel = QStringLiteral("kubernetes.io/hostname");
inline const QString sizeLabel = QStringLiteral("node.kubernetes.io/instance-type");

struct Taint {
    QString key;
    QString value;
    QString effect;

    /// From `key=value:Effect`, or from a map as in a Node.
    [[nodiscard]] static Result<Taint> from(const Value &value);
    [[nodiscard]] QString text() const { return key + (value.isEmpty() ? value : u'=' + value) + u':' + effect; }
    [[nodiscard]] bool isToleratedBy(const Value &tolerations) const;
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

    [[nodiscard]] static Result<Node> fromManifest(const Value &manifest);
    /// Just what scheduling needs.
    [[nodiscard]] Value toManifest() const;
    [[nodiscard]] QString zone() const { return labels[zoneLabel].display(); }
};

/// Like amountsFrom(), but an amount that is no quantity is an error at its place.
[[nodiscard]] Result<Amounts> checkedAmounts(const Value &map);

} // namespace pw
