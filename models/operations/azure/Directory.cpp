#include "operations/azure/Directory.h"

#include "base/Tr.h"
#include "cloud/Regions.h"
#include "operations/azure/ManualCommands.h"
#include "remote/azure/ArmErrors.h"

namespace pw {
namespace {

Result<AzureItems> listItems(const ArmClient &arm, const QString &path, const Task &task)
{
    return arm.list(path, task).map([](const List &listed) {
        AzureItems items;
        for (const Value &item : listed) {
            if (item["subscriptionId"].isSet())
                items.push_back({item["subscriptionId"].string(), item["displayName"].string(), {}, item});
            else
                items.push_back({item["id"].string(), item["name"].string(),
                                 plainAzureRegion(item["location"].string()), item["properties"]});
        }
        std::ranges::stable_sort(items, {}, [](const AzureItem &item) { return item.name.toLower(); });
        return items;
    });
}

} // namespace

QString AzureItem::title() const
{
    const QString where = !id.startsWith(u'/') ? id
                          : location.isEmpty() ? QString()
                                               : id.section(u'/', 4, 4) + ", " + location;
    return where.isEmpty() ? name : name + " (" + where + u')';
}

Result<AzureItems> listSubscriptions(const ArmClient &arm, const Task &task)
{
    return listItems(arm, armPath("/subscriptions", "2022-12-01"), task);
}

Result<AzureItems> listInSubscription(const ArmClient &arm, const QString &subscription, const char *type,
                                      const Task &task)
{
    return listItems(arm, armPath(subscriptionPath(subscription) + "/providers/" + type, ArmId::apiVersionOf(type)),
                     task);
}

Result<AzureItems> listContainers(const ArmClient &arm, const ArmId &account, const Task &task)
{
    return listItems(arm, armPath(account, "/blobServices/default/containers"), task);
}

Result<std::vector<ArmId>> locateAll(const ArmClient &arm, const ArmId &wanted, const Task &task)
{
    const QByteArray type = wanted.type.toLatin1();
    if (!wanted.subscription.isEmpty() && !wanted.group.isEmpty() && !wanted.name.isEmpty())
        return ArmId::parse(wanted.text(), type).map([](const ArmId &id) { return std::vector{id}; });
    const Result<AzureItems> subscriptions =
        wanted.subscription.isEmpty() ? listSubscriptions(arm, task) : AzureItems{{wanted.subscription}};
    std::vector<ArmId> matches;
    std::optional<Error> obstacle = subscriptions ? std::nullopt : std::optional(subscriptions.error());
    for (const AzureItem &subscription : subscriptions.value_or(AzureItems())) {
        // One subscription that is closed to the user must not hide the others.
        const Result<AzureItems> items = listInSubscription(arm, subscription.id, type, task);
        if (!items && (task.isStopped() || !obstacle))
            obstacle = items.error();
        for (const AzureItem &item : items.value_or(AzureItems())) {
            const Result<ArmId> id = ArmId::parse(item.id, type);
            if (id && (wanted.name.isEmpty() || sameInArm(id->name, wanted.name))
                && (wanted.group.isEmpty() || sameInArm(id->group, wanted.group))
                && std::ranges::count(matches, *id) == 0)
                matches.push_back(*id);
        }
    }
    // Someone with rights on one resource only may be unable to list. az would then use its own subscription.
    if (obstacle && matches.empty() && !wanted.group.isEmpty() && !wanted.name.isEmpty()
        && !arm.defaultSubscription().isEmpty())
        return locateAll(arm, {arm.defaultSubscription(), wanted.group, wanted.type, wanted.name}, task);
    if (obstacle && (matches.empty() || task.isStopped()))
        return failure(*obstacle);
    if (!matches.empty())
        return matches;
    return failure("not-found",
                   wanted.name.isEmpty()
                       ? Tr::tr("No resource of the type %1 was found.").arg(wanted.type)
                       : Tr::tr("No resource of the type %1 is called %2.").arg(wanted.type, wanted.name),
                   wanted.type == ArmId::cloudType
                       ? Tr::tr("Check the name, and that you have a role on the cloud.") + u' ' + cloudRoleAdvice()
                       : Tr::tr("Check the name, the subscription and the resource group."));
}

Result<ArmId> locate(const ArmClient &arm, const ArmId &wanted, const Task &task)
{
    return locateAll(arm, wanted, task).and_then([](const std::vector<ArmId> &matches) -> Result<ArmId> {
        if (matches.size() == 1)
            return matches.front();
        QStringList ids;
        std::ranges::transform(matches, std::back_inserter(ids), &ArmId::text);
        return failure("usage", Tr::tr("Several resources match: %1.").arg(ids.join(", ")),
                       Tr::tr("Name one by its ARM ID."));
    });
}

Result<CloudResource> withCloudId(const ArmClient &arm, CloudResource resource, const Task &task,
                                  const QString &subscription, const QString &group)
{
    if (!resource.isInArm())
        return resource;
    const Result<ArmId> cloud = resource.cloudId.isEmpty()
                                    ? locate(arm, {subscription, group, ArmId::cloudType, resource.cloudName}, task)
                                    : resource.cloud();
    return cloud.map([&](const ArmId &found) {
        resource.cloudId = found.text();
        return resource;
    });
}

Result<CloudResource> withClientId(const ArmClient &arm, CloudResource resource, const Task &task)
{
    const Result<ArmId> cloud = resource.cloud();
    if (!resource.isAzure() || !cloud || !resource.identityId.isEmpty())
        return resource;
    for (const AzureItem &identity :
         listInSubscription(arm, cloud->subscription, ArmId::identityType, task).value_or(AzureItems())) {
        const QString &principal = identity.properties["principalId"].string();
        if (sameInArm(identity.properties["clientId"].string(), resource.identity)) {
            return failure(
                "invalid-resource",
                Tr::tr("anyscaleOperatorIamIdentity is the client ID of %1, but the resource takes the principal ID.")
                    .arg(identity.name),
                Tr::tr("Change it to %1.").arg(principal));
        }
        if (sameInArm(principal, resource.identity))
            takeIdentity(resource, identity);
    }
    return resource;
}

void takeCloud(CloudResource &resource, const AzureItem &cloud)
{
    // The ID belongs to the resource of that name in the other cloud.
    if (!resource.cloudId.isEmpty() && !sameInArm(resource.cloudId, cloud.id))
        resource.id.clear();
    resource.cloudId = cloud.id;
    resource.cloudName = cloud.name;
    resource.location = cloud.location;
}

void takeCluster(CloudResource &resource, const AzureItem &cluster)
{
    resource.aksCluster = cluster.id;
    resource.region = cluster.location;
}

void takeIdentity(CloudResource &resource, const AzureItem &identity)
{
    resource.identityId = identity.id;
    resource.identity = identity.properties["principalId"].string();
    resource.clientId = identity.properties["clientId"].string();
}

void takeContainer(CloudResource &resource, const AzureItem &account, const QString &container)
{
    const QString dfs = account.properties["primaryEndpoints"]["dfs"].string().section(u'/', 2, 2);
    const QString host = dfs.isEmpty() ? account.name + ".dfs.core.windows.net" : dfs;
    resource.bucket = "abfss://" + container + u'@' + host;
    resource.endpoint = "https://" + QString(host).replace(".dfs.", ".blob.");
    resource.bucketRegion = account.location;
}

Result<QString> workloadIssuerOf(const ArmId &cluster, const Value &held)
{
    const QString issuer = held["properties"]["oidcIssuerProfile"]["issuerURL"].string();
    if (!issuer.isEmpty() && held["properties"]["securityProfile"]["workloadIdentity"]["enabled"].toBool())
        return issuer;
    return failure("no-workload-identity",
                   Tr::tr("Workload identity is off on the cluster %1. Turn it on: %2")
                       .arg(cluster.name, manual::line({"az", "aks", "update", "--subscription", cluster.subscription,
                                                        "--resource-group", cluster.group, "--name", cluster.name,
                                                        "--enable-oidc-issuer", "--enable-workload-identity"})));
}

Result<QStringList> checkWorkloadIdentity(const ArmClient &arm, const CloudResource &resource, const QString &subject,
                                          const Task &task)
{
    const Result<ArmId> identity = ArmId::parse(resource.identityId, ArmId::identityType);
    const Result<ArmId> cluster = ArmId::parse(resource.aksCluster, ArmId::clusterType);
    if (!resource.isAzure() || !identity || !cluster)
        return QStringList();
    const Result<Value> held = arm.get(armPath(*cluster), task);
    if (!held)
        return failure(held.error());
    const Result<QString> found = workloadIssuerOf(*cluster, *held);
    if (!found)
        return QStringList{found.error().message};
    const QString &issuer = *found;
    return arm.list(armPath(*identity, "/federatedIdentityCredentials"), task).map([&](const List &credentials) {
        if (std::ranges::any_of(credentials, [&](const Value &each) {
                return each["properties"]["issuer"] == issuer && each["properties"]["subject"] == subject;
            }))
            return QStringList();
        return QStringList{
            Tr::tr("The identity %1 does not trust %2 on %3. Bind it: %4")
                .arg(identity->name, subject, cluster->name,
                     manual::line({"az", "identity", "federated-credential", "create", "--subscription",
                                   identity->subscription, "--resource-group", identity->group, "--identity-name",
                                   identity->name, "--name", cluster->name + u'-' + operatorName, "--issuer", issuer,
                                   "--subject", subject, "--audiences", "api://AzureADTokenExchange"}))};
    });
}

} // namespace pw
