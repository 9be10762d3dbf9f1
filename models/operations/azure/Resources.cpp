#include "operations/azure/Resources.h"

#include "base/Tr.h"
#include "checks/ResourceRules.h"
#include "cloud/Regions.h"
#include "operations/azure/Deployment.h"
#include "operations/azure/Directory.h"
#include "remote/azure/ArmErrors.h"

namespace pw {
namespace {

const QString primaryResource = QStringLiteral("default");

QString resourcePath(const ArmId &cloud, const QString &name)
{
    return armPath(cloud.childPath("cloudResources", name), CloudResource::apiVersion);
}

LiveResource liveResourceOf(const Value &body)
{
    return {CloudResource::fromArm(body), body["properties"]["provisioningState"].string()};
}

Result<ArmId> cloudOfValid(const CloudResource &resource)
{
    return requireValid(resource.toValue())
        .and_then([&] { return resource.cloud(); })
        .and_then([&](const ArmId &cloud) { return resource.checkIsIn(cloud).map([&] { return cloud; }); });
}

Value requestFor(const CloudResource &resource)
{
    return deploymentRequest(resourceTemplate(), deploymentParameters(resource));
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
            return failure(ResourcePlan{ResourcePlan::Action::Recreate, resource, differences}.immutableError());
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
        arm.begin("PUT", path, requestFor(resource), task)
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

void addPlanNotes(ResourcePlan &plan, const ArmClient &arm, const CloudResource &typed, const LiveResource &primary,
                  const Task &task)
{
    if (typed.endpoint != plan.resource.endpoint || typed.bucket != plan.resource.bucket)
        plan.notes << Tr::tr("The final slash of the bucket's address is left out.");
    const QString home = plainAzureRegion(primary.resource.location);
    if (!home.isEmpty() && home != plainAzureRegion(typed.location))
        plan.notes
            << Tr::tr("location is %1, but the cloud is in %2. Use the cloud's region.").arg(typed.location, home);
    const Result<QStringList> identity = checkWorkloadIdentity(arm, typed, task);
    plan.notes << (identity
                       ? *identity
                       : QStringList{
                           Tr::tr("The workload identity could not be checked. %1").arg(identity.error().message)});
}

} // namespace

QString ResourcePlan::summary() const
{
    switch (action) {
    case Action::Create:
        return Tr::tr("%1 will be created in the cloud %2. Its fields cannot be changed afterwards.")
            .arg(resource.name, resource.cloudName);
    case Action::NoChange:
        return Tr::tr("%1 exists with these fields as %2, so there is no change.").arg(resource.name, resource.id);
    case Action::Recreate:
        break;
    }
    return Tr::tr("%1 exists with other fields, which cannot be changed. It must be deleted and created again, and "
                  "then has a new ID.")
        .arg(resource.name);
}

QString ResourcePlan::details() const
{
    QString text = Tr::tr("Cloud: %1").arg(resource.cloudId) + u'\n';
    for (const auto &[field, before, after] : differences)
        text += "- " + field + ": " + before + "\n+ " + field + ": " + after + u'\n';
    if (action == Action::Create) {
        for (const auto &[key, member] : CloudResource::parameters())
            text += QStringLiteral("+ %1: %2\n").arg(key, resource.*member);
    }
    if (!changes.empty())
        text += u'\n' + Tr::tr("Azure's what-if:") + u'\n' + changesText(changes);
    for (const QString &note : notes)
        text += u'\n' + note + u'\n';
    return text;
}

Error ResourcePlan::immutableError() const
{
    QStringList fields;
    for (const FieldChange &change : differences)
        fields << Tr::tr("%1 is “%2”, not “%3”").arg(change.field, change.before, change.after);
    return {"immutable",
            Tr::tr("%1 exists, and its fields cannot be changed: %2.").arg(resource.name, fields.join("; ")),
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

Result<ResourcePlan> planResource(const ArmClient &arm, const CloudResource &resource, const Task &task)
{
    const Result<ArmId> cloud = cloudOfValid(resource);
    const Result<LiveResource> primary = cloud.and_then([&](const ArmId &id) { return probeCloud(arm, id, task); });
    const Result<Value> existing =
        primary.and_then([&](const auto &) { return arm.find(resourcePath(*cloud, resource.name), task); });
    if (!existing)
        return failure(existing.error());
    ResourcePlan plan{ResourcePlan::Action::Create, resource.normalized()};
    plan.resource.id.clear();
    addPlanNotes(plan, arm, resource, *primary, task);
    if (const LiveResource live = liveResourceOf(*existing); !existing->isAbsent()) {
        plan.differences = changedFields(live.resource, resource);
        if (!plan.differences.empty()) {
            plan.action = ResourcePlan::Action::Recreate;
        } else if (ArmClient::isRunning(live.state) || ArmClient::isFailure(live.state) || live.resource.id.isEmpty()) {
            plan.notes << Tr::tr("Azure has it in the state %1. Deploying takes it up from there.").arg(live.state);
            return plan;
        } else {
            plan.action = ResourcePlan::Action::NoChange;
            plan.resource.id = live.resource.id;
        }
    }
    // Also before recreating: fields that Azure would refuse must not cost the resource that works.
    task.step(Tr::tr("Validating the deployment…"));
    const QString name = deploymentName(resource.name);
    const Result<ArmChanges> changes =
        arm.ask(deploymentPath(*cloud, name, "/validate"), requestFor(resource), task).and_then([&](const Value &) {
            return whatIf(arm, *cloud, name, requestFor(resource), task);
        });
    const bool isForeseen =
        !changes
        && (changes.error().code == u"busy"
            || (changes.error().code == u"immutable" && plan.action == ResourcePlan::Action::Recreate));
    if (!changes && !isForeseen)
        return failure(changes.error());
    plan.changes = changes.value_or(ArmChanges());
    return plan;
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

Result<CloudResource> applyResourcePlan(const ArmClient &arm, const ResourcePlan &plan, const Task &task)
{
    const CloudResource &resource = plan.resource;
    if (plan.action == ResourcePlan::Action::NoChange)
        return resource;
    Result<CloudResource> made = createResource(arm, resource, task);
    // Deleting only after the refusal makes a repeat safe: it never takes away what an earlier try has recreated.
    if (made || made.error().code != u"immutable" || plan.action != ResourcePlan::Action::Recreate)
        return made;
    return resource.cloud()
        .and_then([&](const ArmId &cloud) { return deleteResource(arm, cloud, resource.name, task); })
        .and_then([&](bool) { return createResource(arm, resource, task); });
}

QString deletionWarning(const QString &name)
{
    const QString general =
        Tr::tr("Stop its workloads first. Its operator stays in the cluster, and can no longer register.");
    return name == primaryResource
               ? Tr::tr("This is the cloud's primary resource, where services and unpinned work run.") + u' ' + general
               : general;
}

} // namespace pw
