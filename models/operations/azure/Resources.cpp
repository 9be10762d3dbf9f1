#include "operations/azure/Resources.h"

#include "base/Tr.h"
#include "checks/ResourceRules.h"
#include "operations/azure/Deployment.h"
#include "operations/azure/WhatIf.h"
#include "remote/azure/ArmErrors.h"

namespace pw {
namespace {

QString resourcePath(const ArmId &cloud, const QString &name)
{
    return armPath(cloud.childPath("cloudResources", name), CloudResource::apiVersion);
}

LiveResource liveResourceOf(const Value &body)
{
    return {CloudResource::fromArm(body), body["properties"]["provisioningState"].string()};
}

/// A failed deployment often only points to its operations, which have the cause.
Error deploymentFailure(const ArmClient &arm, const ArmId &cloud, const QString &name, const Error &outer,
                        const Task &task)
{
    if (outer.code != u"azure")
        return outer;
    const QString path = QString(deploymentPath(cloud, name, "/operations"))
                             .remove("/providers/Microsoft.Resources")
                             .replace("/resourceGroups/", "/resourcegroups/");
    for (const Value &operation : arm.list(path, task).value_or(List())) {
        const Value &said = operation["properties"]["statusMessage"];
        if (!ArmClient::isFailure(operation["properties"]["provisioningState"]) || !said.isSet())
            continue;
        Error inner = armError(said, 0, path);
        if (!outer.message.startsWith(inner.message))
            return {inner.code, inner.message + u' ' + outer.message, inner.hint, {}};
    }
    return outer;
}

/// The ID of a resource that is there as wanted; empty if it has yet to be deployed.
Result<QString> idIfDeployed(const ArmClient &arm, const ArmId &cloud, const CloudResource &resource, const Task &task)
{
    return arm.settled(resourcePath(cloud, resource.name), task).and_then([&](const Value &body) -> Result<QString> {
        const LiveResource live = liveResourceOf(body);
        if (body.isAbsent())
            return QString();
        if (const std::vector<FieldChange> differences = changedFields(live.resource, resource); !differences.empty())
            return failure(immutableError(resource.name, differences));
        return ArmClient::isFailure(live.state) ? QString() : live.resource.id;
    });
}

Result<QString> deployOnce(const ArmClient &arm, const ArmId &cloud, const CloudResource &resource, const Task &task)
{
    const QString name = deploymentName(resource.name);
    const QString path = deploymentPath(cloud, name);
    // If an earlier deployment cannot be read, Azure still refuses a second one while it runs.
    if (const Result<Value> earlier = arm.settled(path, task);
        !earlier && (task.isStopped() || earlier.error().code == u"still-running"))
        return failure(earlier.error());
    Result<QString> id = idIfDeployed(arm, cloud, resource, task);
    if (!id || !id->isEmpty())
        return id;
    task.step(Tr::tr("Deploying %1…").arg(resource.name));
    const Result<Value> deployment =
        arm.begin("PUT", path, deploymentRequest(resourceTemplate(), deploymentParameters(resource)), task)
            .and_then([&](const ArmClient::Reply &begun) { return arm.follow(path, begun, task); })
            .and_then([&] { return arm.settled(path, task); });
    if (!deployment)
        return failure(deploymentFailure(arm, cloud, name, deployment.error(), task));
    const Value &held = (*deployment)["properties"];
    if (ArmClient::isFailure(held["provisioningState"]))
        return failure(deploymentFailure(arm, cloud, name,
                                         armError(held["error"], 0, path, held["correlationId"].string()), task));
    const QString &output = held["outputs"]["cloudResourceId"]["value"].string();
    return output.isEmpty() ? idIfDeployed(arm, cloud, resource, task) : output;
}

} // namespace

Result<ArmId> cloudOfValid(const CloudResource &resource)
{
    return requireValid(resource.toValue())
        .and_then([&] { return resource.cloud(); })
        .and_then([&](const ArmId &cloud) { return resource.checkIsIn(cloud).map([&] { return cloud; }); });
}

Error immutableError(const QString &name, const std::vector<FieldChange> &differences)
{
    QStringList fields;
    for (const FieldChange &change : differences)
        fields << Tr::tr("%1 is “%2”, not “%3”").arg(change.field, change.before, change.after);
    return {"immutable",
            Tr::tr("%1 exists, and its fields cannot be changed: %2.").arg(name, fields.join("; ")),
            Tr::tr("Delete it and create it again, or choose another name."),
            {}};
}

Result<LiveResource> probeCloud(const ArmClient &arm, const ArmId &cloud, const Task &task)
{
    task.step(Tr::tr("Probing the cloud %1…").arg(cloud.name));
    return arm.get(resourcePath(cloud, primaryResource), task).map(liveResourceOf);
}

Result<std::vector<LiveResource>> listResources(const ArmClient &arm, const ArmId &cloud, const Task &task)
{
    return arm.list(armPath(cloud.path() + "/cloudResources", CloudResource::apiVersion), task)
        .map([](const List &items) {
            std::vector<LiveResource> resources;
            std::ranges::transform(items, std::back_inserter(resources), liveResourceOf);
            return resources;
        });
}

Result<std::optional<LiveResource>> findResource(const ArmClient &arm, const ArmId &cloud, const QString &name,
                                                 const Task &task)
{
    using Found = std::optional<LiveResource>;
    return arm.find(resourcePath(cloud, name), task).and_then([&](const Value &body) -> Result<Found> {
        if (!body.isAbsent())
            return liveResourceOf(body);
        return probeCloud(arm, cloud, task).map([](const LiveResource &) { return Found(); });
    });
}

Result<CloudResource> createResource(const ArmClient &arm, const CloudResource &resource, const Task &task)
{
    constexpr int mostDeployTries = 3;
    const Result<ArmId> cloud = cloudOfValid(resource);
    if (!cloud)
        return failure(cloud.error());
    task.step(Tr::tr("Looking for an earlier deployment of %1…").arg(resource.name));
    Result<QString> id = deployOnce(arm, *cloud, resource, task);
    for (int attempt = 1;
         attempt < mostDeployTries && !id && (ArmClient::isUncertain(id.error()) || id.error().code == u"busy");
         ++attempt) {
        task.log(Tr::tr("%1 Looking at what Azure has done.").arg(id.error().message));
        id = deployOnce(arm, *cloud, resource, task);
    }
    if (!id)
        return failure(id.error());
    if (id->isEmpty())
        return failure("bad-reply", Tr::tr("The deployment has ended, but Azure gives no cloudResourceId."),
                       Tr::tr("Run the same step again."));
    CloudResource made = resource.normalized();
    made.id = *id;
    return made;
}

Result<bool> deleteResource(const ArmClient &arm, const ArmId &cloud, const QString &name, const Task &task)
{
    return findResource(arm, cloud, name, task).and_then([&](const std::optional<LiveResource> &live) -> Result<bool> {
        if (!live)
            return false;
        task.step(Tr::tr("Deleting %1…").arg(name));
        return arm.change("DELETE", resourcePath(cloud, name), {}, task).map([] { return true; });
    });
}

} // namespace pw
