#pragma once

#include "base/Result.h"

namespace pw {

/// The address of a resource in a resource group: /subscriptions/S/resourceGroups/G/providers/TYPE/NAME.
struct ArmId {
    static constexpr const char *cloudType = "Anyscale.Platform/clouds";
    static constexpr const char *clusterType = "Microsoft.ContainerService/managedClusters";
    static constexpr const char *identityType = "Microsoft.ManagedIdentity/userAssignedIdentities";
    static constexpr const char *storageType = "Microsoft.Storage/storageAccounts";

    QString subscription;
    QString group;
    QString type;
    QString name;

    /// The API version that Podwright uses for each of the four types.
    static const char *apiVersionOf(const QString &type);
    /// Ignores case, as ARM does. The error code is "usage".
    [[nodiscard]] static Result<ArmId> parse(const QString &text, const char *type);

    [[nodiscard]] QString text() const;
    /// text() for a URL, with each name escaped.
    [[nodiscard]] QString path() const;
    [[nodiscard]] QString groupPath() const;
    [[nodiscard]] QString childPath(const char *collection, const QString &child) const;
    bool operator==(const ArmId &other) const;
};

/// "/subscriptions/S", escaped for a URL.
QString subscriptionPath(const QString &subscription);

/// ARM's IDs, names and statuses ignore case.
bool sameInArm(const QString &a, const QString &b);

} // namespace pw
