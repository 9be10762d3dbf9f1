#include "cloud/CloudResource.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "cloud/Regions.h"

#include <algorithm>

namespace pw {
namespace {

const std::vector<CloudResource::Field> &allResourceFields()
{
    static const std::vector<CloudResource::Field> fields = [] {
        std::vector<CloudResource::Field> all = CloudResource::parameters();
        all.insert(all.end(), {{"cloudId", &CloudResource::cloudId},
                               {"cloudResourceId", &CloudResource::id},
                               {"clientId", &CloudResource::clientId},
                               {"identityId", &CloudResource::identityId},
                               {"aksCluster", &CloudResource::aksCluster},
                               {"controlPlane", &CloudResource::controlPlane},
                               {"zones", &CloudResource::zones},
                               {"project", &CloudResource::project},
                               {"tenantId", &CloudResource::tenantId}});
        return all;
    }();
    return fields;
}

} // namespace

const QStringList &CloudResource::providers()
{
    static const QStringList names = [] {
        QStringList spellings;
        for (const Provider each : allProviders)
            spellings << resourceSpelling(each);
        return spellings;
    }();
    return names;
}

const std::vector<CloudResource::Field> &CloudResource::parameters()
{
    static const std::vector<Field> fields{{"cloudName", &CloudResource::cloudName},
                                           {"resourceName", &CloudResource::name},
                                           {"location", &CloudResource::location},
                                           {"provider", &CloudResource::provider},
                                           {"region", &CloudResource::region},
                                           {"cloudStorageBucketName", &CloudResource::bucket},
                                           {"cloudStorageBucketEndpoint", &CloudResource::endpoint},
                                           {"cloudStorageBucketRegion", &CloudResource::bucketRegion},
                                           {"anyscaleOperatorIamIdentity", &CloudResource::identity}};
    return fields;
}

CloudResource CloudResource::from(const Value &spec)
{
    CloudResource resource;
    for (const Field &field : allResourceFields())
        resource.*field.member = spec[field.key].isCollection() ? QString() : spec[field.key].display();
    resource.isUsedByValues = spec["usedByValues"].toBool();
    resource.written = spec;
    return resource;
}

CloudResource CloudResource::fromArm(const Value &resource)
{
    CloudResource made = from(resource["properties"]);
    made.written = {};
    made.name = resource["name"].string().section(u'/', -1);
    made.location = resource["location"].string();
    if (made.region.isEmpty())
        made.region = plainAzureRegion(made.location);
    if (const Result<ArmId> cloud = ArmId::parse(resource["id"].string().section(u'/', 0, -3), ArmId::cloudType)) {
        made.cloudId = cloud->text();
        made.cloudName = cloud->name;
    }
    return made;
}

Value CloudResource::toValue() const
{
    Map map;
    for (const Field &field : allResourceFields()) {
        if (!(this->*field.member).isEmpty())
            map.set(field.key, this->*field.member);
    }
    return map;
}

QString CloudResource::console() const
{
    return controlPlane.trimmed().isEmpty() ? azureControlPlane : withoutTrailingSlashes(controlPlane.trimmed());
}

Result<QString> CloudResource::cloudForProgram() const
{
    if (isInArm())
        return cloud().map([this](const ArmId &) { return cloudId.trimmed().toLower(); });
    if (cloudName.isEmpty())
        return failure("usage", Tr::tr("The Anyscale cloud is not named."),
                       Tr::tr("Give the name of one that exists, or a new one."));
    return cloudName;
}

CloudResource CloudResource::normalized() const
{
    CloudResource sent = *this;
    if (bucketRegion.isEmpty())
        sent.bucketRegion = region;
    sent.bucket = withoutTrailingSlashes(bucket);
    sent.endpoint = withoutTrailingSlashes(endpoint);
    return sent;
}

QString CloudResource::operatorIdentity() const
{
    const std::optional<Provider> known = knownProvider();
    if (!known)
        return identity;
    switch (*known) {
    case Provider::Azure:
        return clientId;
    case Provider::Aws:
    case Provider::Gcp:
        return identity;
    case Provider::Generic:
        return {};
    }
    Q_UNREACHABLE();
}

Result<ArmId> CloudResource::cloud() const
{
    if (!isInArm())
        return failure("usage", Tr::tr("This cloud is at %1, so Azure does not hold its resources.").arg(console()),
                       Tr::tr("Use the anyscale program for this step."));
    if (cloudId.isEmpty())
        return failure("usage", Tr::tr("The cloud's ARM ID is not known."), Tr::tr("Sign in and pick the cloud."));
    return ArmId::parse(cloudId, ArmId::cloudType);
}

Result<void> CloudResource::checkIsIn(const ArmId &chosen) const
{
    if (sameInArm(chosen.name, cloudName))
        return {};
    return failure("usage", Tr::tr("cloudName is %1, but the chosen cloud is %2.").arg(cloudName, chosen.name),
                   Tr::tr("Make them the same."));
}

Value CloudResource::stored() const
{
    const CloudResource read = from(written);
    Value map = written.isMap() ? written : Value(Map());
    for (const auto &[key, member] : allResourceFields()) {
        if (this->*member != read.*member)
            map = withValue(map, {key}, Value(this->*member).ifSet());
    }
    if (isUsedByValues != read.isUsedByValues)
        map = withValue(map, {"usedByValues"}, Value(isUsedByValues).ifSet());
    return map;
}

bool CloudResource::operator==(const CloudResource &other) const
{
    return isUsedByValues == other.isUsedByValues && toValue() == other.toValue();
}

CloudResource CloudResource::with(QString CloudResource::*member, const QString &text) const
{
    CloudResource changed = *this;
    if (std::exchange(changed.*member, text) == text)
        return changed;
    const bool movesCloud = member == &CloudResource::cloudName || member == &CloudResource::controlPlane;
    if (movesCloud)
        changed.cloudId.clear();
    if (movesCloud || member == &CloudResource::name)
        changed.id.clear();
    if (member == &CloudResource::identity || member == &CloudResource::clientId)
        changed.identityId.clear();
    return changed;
}

bool CloudResource::isSameAs(const CloudResource &other) const
{
    const bool mayShareCloud = cloudId.isEmpty() || other.cloudId.isEmpty() || sameInArm(cloudId, other.cloudId);
    return mayShareCloud && console() == other.console() && sameInArm(cloudName, other.cloudName)
           && sameInArm(name, other.name);
}

CloudResource CloudResource::updatedBy(CloudResource newer) const
{
    for (const auto member : {&CloudResource::cloudId, &CloudResource::id, &CloudResource::aksCluster}) {
        if ((newer.*member).isEmpty())
            newer.*member = this->*member;
    }
    newer.isUsedByValues = newer.isUsedByValues || isUsedByValues;
    newer.written = newer.written["registration"].isSet() ? newer.written : written;
    if (newer.clientId.isEmpty() && sameInArm(newer.identity, identity)) {
        newer.clientId = clientId;
        newer.identityId = identityId;
    }
    return newer;
}

std::vector<FieldChange> changedFields(const CloudResource &existing, const CloudResource &wanted)
{
    const CloudResource sent = wanted.normalized();
    // Terraform and the portal store an endpoint with its final slash.
    const CloudResource held = existing.normalized();
    std::vector<FieldChange> changes;
    for (const auto &[key, member] : CloudResource::parameters()) {
        if (member == &CloudResource::cloudName || member == &CloudResource::name)
            continue;
        const bool isLoose =
            member == &CloudResource::location || (member == &CloudResource::identity && sent.isAzure());
        if (isLoose ? !sameInArm(QString(held.*member).remove(u' '), QString(sent.*member).remove(u' '))
                    : held.*member != sent.*member)
            changes.push_back({key, held.*member, sent.*member});
    }
    return changes;
}

int resourceOfValues(const CloudResources &resources, const Values &values)
{
    const QString &deploymentId = values.get("global.cloudDeploymentId").string();
    auto found = std::ranges::find(resources, true, &CloudResource::isUsedByValues);
    if (found == resources.end() && !deploymentId.isEmpty())
        found = std::ranges::find(resources, deploymentId, &CloudResource::id);
    return found == resources.end() ? -1 : static_cast<int>(found - resources.begin());
}

} // namespace pw
