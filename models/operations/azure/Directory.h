#pragma once

#include "cloud/CloudResource.h"
#include "remote/azure/ArmClient.h"

namespace pw {

/// Something in Azure that the user picks from a list.
struct AzureItem {
    /// The ARM ID; for a subscription, its GUID.
    QString id;
    QString name;
    QString location;
    Value properties;

    /// The name, with what tells it from others of that name.
    [[nodiscard]] QString title() const;
};
using AzureItems = std::vector<AzureItem>;

/// Each list is sorted by name.
[[nodiscard]] Result<AzureItems> listSubscriptions(const ArmClient &arm, const Task &task);
/// `type` is one of ArmId's: clouds, AKS clusters, managed identities or storage accounts.
[[nodiscard]] Result<AzureItems> listInSubscription(const ArmClient &arm, const QString &subscription, const char *type,
                                                    const Task &task);
[[nodiscard]] Result<AzureItems> listContainers(const ArmClient &arm, const ArmId &account, const Task &task);

/// The resources of the type that have what `wanted` names; its empty members match anything.
/// Fails with "not-found" if there are none.
[[nodiscard]] Result<std::vector<ArmId>> locateAll(const ArmClient &arm, const ArmId &wanted, const Task &task);
/// The same, but several are a failure too.
[[nodiscard]] Result<ArmId> locate(const ArmClient &arm, const ArmId &wanted, const Task &task);

/// The resource with its cloud's ARM ID, which is looked up by the cloud's name if it is not known.
[[nodiscard]] Result<CloudResource> withCloudId(const ArmClient &arm, CloudResource resource, const Task &task,
                                                const QString &subscription = {}, const QString &group = {});

/// An Azure resource with the client ID that belongs to its principal ID, if the cloud's subscription has that
/// identity. Fails with "invalid-resource" if the principal ID turns out to be a client ID.
[[nodiscard]] Result<CloudResource> withClientId(const ArmClient &arm, CloudResource resource, const Task &task);

// What a picked item fills in.
void takeCloud(CloudResource &resource, const AzureItem &cloud);
void takeCluster(CloudResource &resource, const AzureItem &cluster);
void takeIdentity(CloudResource &resource, const AzureItem &identity);
void takeContainer(CloudResource &resource, const AzureItem &account, const QString &container);

/// The OIDC issuer of an AKS cluster as ARM holds it. Fails, with the command, unless workload identity is on.
[[nodiscard]] Result<QString> workloadIssuerOf(const ArmId &cluster, const Value &held);
/// Why the operator will not be able to sign in as the resource's managed identity, each with its remedy.
/// Nothing is said unless the resource names its identity and its cluster.
[[nodiscard]] Result<QStringList> checkWorkloadIdentity(const ArmClient &arm, const CloudResource &resource,
                                                        const QString &subject, const Task &task);

} // namespace pw
