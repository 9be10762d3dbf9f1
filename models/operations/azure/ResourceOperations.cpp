#include "operations/azure/ResourceOperations.h"

#include "base/Tr.h"
#include "cloud/Regions.h"
#include "operations/azure/Deployment.h"
#include "operations/azure/Directory.h"
#include "operations/azure/ImpliedValues.h"
#include "operations/azure/Registration.h"
#include "operations/azure/ResourceExport.h"
#include "operations/azure/Resources.h"
#include "operations/azure/WhatIf.h"

namespace pw {

namespace {

QString deletionWarning(const QString &name)
{
    const QString general =
        Tr::tr("Stop its workloads first. Its operator stays in the cluster, and can no longer register.");
    return name == primaryResource
               ? Tr::tr("This is the cloud's primary resource, where services and unpinned work run.") + u' ' + general
               : general;
}

/// Bound to the ID, which a resource keeps for as long as it keeps its fields.
Fingerprint resourceFingerprint(const std::optional<LiveResource> &live, const std::optional<CloudResource> &wanted)
{
    const bool isAsWanted = wanted ? live && changedFields(live->resource, *wanted).empty() : !live;
    const Value present = live ? Value(live->resource.id) : Value::null();
    return {{{"resource", isAsWanted ? Value(true) : present,
              Tr::tr("The cloud resource has changed since it was read."), true}}};
}

QStringList resourceWarnings(const ArmClient &arm, const CloudResource &typed, const LiveResource &primary,
                             const Environment &environment, const Task &task)
{
    QStringList warnings;
    if (const CloudResource sent = typed.normalized(); typed.endpoint != sent.endpoint || typed.bucket != sent.bucket)
        warnings << Tr::tr("The final slash of the bucket's address is left out.");
    const QString home = plainAzureRegion(primary.resource.location);
    if (!home.isEmpty() && home != plainAzureRegion(typed.location))
        warnings << Tr::tr("location is %1, but the cloud is in %2. Use the cloud's region.").arg(typed.location, home);
    const QString subject =
        subjectOf(environment.target.kubernetesNamespace, operatorAccountIn(Values::read(environment.values)));
    const Result<QStringList> identity = checkWorkloadIdentity(arm, typed, subject, task);
    if (identity)
        return warnings + *identity;
    return warnings << Tr::tr("The workload identity could not be checked. %1").arg(identity.error().message);
}

/// Validates the deployment, and asks for its what-if.
Result<ArmChanges> askAboutResource(const ArmClient &arm, const ArmId &cloud, const CloudResource &resource,
                                    bool recreates, const Task &task)
{
    task.step(Tr::tr("Validating the deployment…"));
    const QString name = deploymentName(resource.name);
    const Value request = deploymentRequest(resourceTemplate(), deploymentParameters(resource));
    const Result<ArmChanges> changes =
        emptyOn(u"busy", arm.ask(deploymentPath(cloud, name, "/validate"), request, task).and_then([&](const Value &) {
            return whatIf(arm, cloud, name, request, task);
        }));
    return recreates ? emptyOn(u"immutable", changes) : changes;
}

Map withResourceReply(Map reply, const CloudResource &resource)
{
    reply.set("cloudResourceId", Value::textOrNull(resource.id));
    reply.set("resource", resourceReply(resource));
    return reply;
}

/// The title, the fields that change, and the reply. `resource` has an ID if Azure has it as it is.
Proposal resourceProposal(const CloudResource &resource, const std::vector<FieldChange> &differences,
                          const ArmChanges &changes)
{
    Proposal proposal{.notes = {Tr::tr("Cloud: %1").arg(resource.cloudId)},
                      .writeBack = Tr::tr("Its ID, provider and identity go into %1.")};
    const char *action = "create";
    QString fields;
    List differing;
    if (!resource.id.isEmpty()) {
        action = "none";
        proposal.title =
            Tr::tr("%1 exists with these fields as %2, so there is no change.").arg(resource.name, resource.id);
        proposal.changesNothing = true;
    } else if (differences.empty()) {
        proposal.title = Tr::tr("%1 will be created in the cloud %2. Its fields cannot be changed afterwards.")
                             .arg(resource.name, resource.cloudName);
        proposal.confirmation = {Tr::tr("Create")};
        const Value parameters = deploymentParameters(resource);
        for (const auto &[key, value] : parameters.map())
            fields += QStringLiteral("+ %1: %2\n").arg(key, value["value"].display());
    } else {
        action = "recreate";
        proposal.title = Tr::tr("%1 exists with other fields, which cannot be changed. It must be deleted and created "
                                "again, and then has a new ID.")
                             .arg(resource.name);
        proposal.confirmation = {Tr::tr("Delete and recreate"), resource.name};
        proposal.notes << deletionWarning(resource.name);
        for (const auto &[field, before, after] : differences) {
            fields += "- " + field + ": " + before + "\n+ " + field + ": " + after + u'\n';
            differing.emplace_back(Map{{"field", field}, {"before", before}, {"after", after}});
        }
    }
    List rows;
    for (const ArmChange &change : changes) {
        rows.emplace_back(Map{{"changeType", change.type},
                              {"resourceId", change.resourceId},
                              {"meaning", change.meaning()},
                              {"details", Value::listOf(change.details)}});
    }
    if (!proposal.changesNothing)
        proposal.sections = {{"fields", Tr::tr("Fields"), fields}, whatIfSection(changes)};
    proposal.reply = withResourceReply({{"action", action}}, resource);
    proposal.reply.setAll({{"changes", rows}, {"differences", differing}});
    return proposal;
}

class CreateResource : public Operation {
public:
    CreateResource(ArmClient arm, CloudResource resource, QString refusalHint)
        : m_arm(std::move(arm)), m_resource(std::move(resource)), m_refusalHint(std::move(refusalHint))
    {}

private:
    struct Payload {
        ArmId cloud;
        CloudResource resource;
        bool recreates = false;
        Values values;
    };

    Result<Proposal> propose(const Environment &environment, const Task &task) const override
    {
        Result<CloudResource> typed = withCloudId(m_arm, m_resource, task);
        // Only the values need the client ID.
        if (typed && !environment.values.layers.empty())
            typed = withClientId(m_arm, *typed, task);
        const Result<ArmId> cloud = typed.and_then(cloudOfValid);
        const auto primary = cloud.and_then([&](const ArmId &id) { return probeCloud(m_arm, id, task); });
        const auto found =
            primary.and_then([&](const auto &) { return findResource(m_arm, *cloud, typed->name, task); });
        if (!found)
            return failure(found.error());

        const std::optional<LiveResource> &live = *found;
        QStringList warnings = resourceWarnings(m_arm, *typed, *primary, environment, task);
        const auto differences = live ? changedFields(live->resource, *typed) : std::vector<FieldChange>();
        const bool recreates = !differences.empty();
        CloudResource resource = typed->normalized();
        resource.id.clear();
        if (live && !recreates && !ArmClient::isRunning(live->state) && !ArmClient::isFailure(live->state))
            resource.id = live->resource.id;

        Result<ArmChanges> changes = ArmChanges();
        // Azure is asked before recreating too: fields that it would refuse must not cost the resource that works.
        if (live && !recreates && resource.id.isEmpty())
            warnings << Tr::tr("Azure has it in the state %1. Deploying takes it up from there.").arg(live->state);
        // A what-if would take a final slash or a missing region for a change.
        else if (!resource.id.isEmpty())
            changes = ArmChanges{{"NoChange", cloud->text() + "/cloudResources/" + resource.name, {}}};
        else
            changes = askAboutResource(m_arm, *cloud, *typed, recreates, task);
        if (!changes)
            return failure(changes.error());

        Proposal proposal = resourceProposal(resource, differences, *changes);
        proposal.warnings = warnings;
        proposal.reply.set("notes", Value::listOf(warnings));
        if (recreates && !m_refusalHint.isEmpty())
            proposal.refusal = {"immutable", immutableError(resource.name, differences).message, m_refusalHint};
        proposal.fingerprint = resourceFingerprint(live, resource);
        proposal.payload = Payload{*cloud, resource, recreates, Values::read(environment.values)};
        return proposal;
    }

    Result<Map> observe(const Proposal &proposal, const Task &task) const override
    {
        const auto &payload = std::any_cast<const Payload &>(proposal.payload);
        return findResource(m_arm, payload.cloud, payload.resource.name, task)
            .map([&](const std::optional<LiveResource> &now) {
                return resourceFingerprint(now, payload.resource).states();
            });
    }

    Result<Outcome> carryOut(const Proposal &proposal, const ApplyOptions & /*options*/,
                             const Task &task) const override
    {
        const auto &payload = std::any_cast<const Payload &>(proposal.payload);
        const CloudResource &resource = payload.resource;
        Result<CloudResource> made = proposal.changesNothing ? resource : createResource(m_arm, resource, task);
        // Deleting only after the refusal makes a repeat safe: it never takes away what an earlier try has recreated.
        if (!made && made.error().code == u"immutable" && payload.recreates)
            made = deleteResource(m_arm, payload.cloud, resource.name, task).and_then([&](bool) {
                return createResource(m_arm, resource, task);
            });
        if (!made)
            return failure(made.error());
        return Outcome{.text = proposal.changesNothing ? proposal.title
                                                       : Tr::tr("%1 has the ID %2.").arg(made->name, made->id),
                       .reply = withResourceReply(proposal.reply, *made),
                       .values = impliedValues(*made, payload.values.user, payload.values.layout()),
                       .created = *made};
    }

    ArmClient m_arm;
    CloudResource m_resource;
    QString m_refusalHint;
};

class DeleteResource : public Operation {
public:
    DeleteResource(ArmClient arm, ArmId cloud, QString name)
        : m_arm(std::move(arm)), m_cloud(std::move(cloud)), m_name(std::move(name))
    {}

private:
    Result<Proposal> propose(const Environment & /*environment*/, const Task &task) const override
    {
        return findResource(m_arm, m_cloud, m_name, task).map([this](const std::optional<LiveResource> &live) {
            if (!live)
                return Proposal{.title = nothingToDelete(), .changesNothing = true};
            return Proposal{.title =
                                Tr::tr("%1 (%2) will be deleted from %3.").arg(m_name, live->resource.id, m_cloud.name),
                            .confirmation = {Tr::tr("Delete"), m_name},
                            .notes = {Tr::tr("Cloud: %1").arg(m_cloud.text()), deletionWarning(m_name)},
                            .fingerprint = resourceFingerprint(live, {}),
                            .payload = live->resource};
        });
    }

    Result<Map> observe(const Proposal & /*proposal*/, const Task &task) const override
    {
        return findResource(m_arm, m_cloud, m_name, task).map([](const std::optional<LiveResource> &now) {
            return resourceFingerprint(now, {}).states();
        });
    }

    Result<Outcome> carryOut(const Proposal &proposal, const ApplyOptions & /*options*/,
                             const Task &task) const override
    {
        const Result<bool> deleted = proposal.changesNothing ? false : deleteResource(m_arm, m_cloud, m_name, task);
        if (!deleted)
            return failure(deleted.error());
        Outcome outcome{*deleted ? Tr::tr("%1 is deleted.").arg(m_name) : nothingToDelete(),
                        {{"name", m_name}, {"deleted", *deleted}}};
        if (!proposal.changesNothing)
            outcome.deleted = std::any_cast<CloudResource>(proposal.payload);
        return outcome;
    }

    [[nodiscard]] QString nothingToDelete() const
    {
        return Tr::tr("%1 does not exist, so there is nothing to delete.").arg(m_name);
    }

    ArmClient m_arm;
    ArmId m_cloud;
    QString m_name;
};

} // namespace

OperationPtr ops::createResource(const ArmClient &arm, const CloudResource &resource, const QString &refusalHint)
{
    return std::make_shared<CreateResource>(arm, resource, refusalHint);
}

Result<OperationPtr> ops::addResource(const Result<ArmClient> &arm, const CloudResource &resource,
                                      const QString &refusalHint)
{
    if (!resource.isInArm())
        return registerResource(resource);
    return arm.map([&](const ArmClient &client) { return createResource(client, resource, refusalHint); });
}

OperationPtr ops::deleteResource(const ArmClient &arm, const ArmId &cloud, const QString &name)
{
    return std::make_shared<DeleteResource>(arm, cloud, name);
}

} // namespace pw
