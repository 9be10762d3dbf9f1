#include "support/ArmWorld.h"

#include "base/Tree.h"
#include "support/ArmStandIn.h"
#include "support/Fixtures.h"

#include <QRegularExpression>

#include <QUuid>

namespace pw::test {
namespace {

bool fitsPattern(const Value &text, const QString &pattern)
{
    return text.isString() && text.string().contains(QRegularExpression(QRegularExpression::anchoredPattern(pattern)));
}

/// The property that Anyscale's provider would refuse; empty if there is none.
QString refusedProperty(const Value &resource)
{
    const Value &held = resource["properties"];
    const QString provider = held["provider"].string();
    const QString scheme =
        QHash<QString, QString>{{"Azure", "(abfss|azure)"}, {"AWS", "s3"}, {"GCP", "gs"}}.value(provider, "\\w+");
    const QString region = "(?=.{1,35}$)[a-z0-9]+(-[a-z0-9]+)*";
    const QList<std::pair<QString, QString>> rules{
        {"computeStack", "K8S"},
        {"region", region},
        {"cloudStorageBucketRegion", region},
        {"cloudStorageBucketName", scheme + "://[^/]+"},
        {"cloudStorageBucketEndpoint", provider == u"Azure" ? "https://[^/@?]+" : "(\\w+://[^/@?]+)?"},
        {"anyscaleOperatorIamIdentity", provider == u"Generic" ? ".*" : ".+"}};
    for (const auto &[key, pattern] : rules) {
        if (!fitsPattern(held[key], pattern))
            return key;
    }
    return fitsPattern(resource["name"], "[^/]+/[a-zA-Z0-9_-]{1,256}") ? QString() : "name";
}

Value withParameters(const Value &resource, const Map &given)
{
    static const QRegularExpression piece(R"(parameters\('(\w+)'\)|'(/)')");
    return mapScalars(resource, [&](const Path &, const Value &scalar) -> Value {
        if (!scalar.string().startsWith(u'[') || scalar.string().startsWith("[["))
            return scalar;
        QString text;
        for (const QRegularExpressionMatch &match : piece.globalMatch(scalar.string()))
            text += match.captured(2) + given[match.captured(1)].string();
        return text;
    });
}

Map patched(Map settings, const Value &patch, bool ignoresNulls)
{
    for (const auto &[key, value] : patch.map()) {
        if (!value.isNull() || !ignoresNulls)
            settings.set(key, value.isNull() ? Value() : value);
    }
    return settings;
}

ArmWorld::Change refusedWith(int status, const QString &code, const QString &message)
{
    return {status, armFault(code, message), {}};
}

} // namespace

Value armFault(const QString &code, const QString &message, const Value &detail)
{
    return Map{
        {"code", code}, {"message", message}, {"details", detail.isAbsent() ? Value::null() : Value(List{detail})}};
}

ArmWorld::ArmWorld()
{
    using Ids = ArmStandIn;
    const QString compute = "/subscriptions/" + Ids::subscription + "/providers/Microsoft.Compute";
    const auto add = [this](const QString &id, const QString &text) { store(id, yaml(text.toUtf8())); };
    add("/subscriptions/" + Ids::subscription,
        "{displayName: Research, state: Enabled, subscriptionId: " + Ids::subscription + "}");
    add(Ids::cloudId, "{location: westeurope, properties: {provisioningState: Succeeded}}");
    add(Ids::cloudId + "/cloudResources/default",
        "{location: westeurope, properties: {provider: Azure, region: westeurope, cloudResourceId: cldrsrc_primary, "
        "provisioningState: Succeeded,"
        " cloudStorageBucketName: 'azure://primary', cloudStorageBucketEndpoint: "
        "'https://larchstore.blob.core.windows.net',"
        " anyscaleOperatorIamIdentity: 1b0e6c55-7d21-4f3a-9a60-5c8d2e4f7a19}}");
    add(Ids::clusterId, "{location: westeurope, properties: {oidcIssuerProfile: {issuerURL: "
                        "'https://issuer.invalid/'}, securityProfile: {workloadIdentity: {enabled: true}}}}");
    add(Ids::clusterId + "/agentPools/system", "{properties: {vmSize: Standard_D4s_v5, count: 2, mode: System, "
                                               "maxPods: 110, osDiskSizeGB: 128, eTag: v0, nodeLabels: "
                                               "null, provisioningState: Succeeded}}");
    add(Ids::identityId,
        "{location: westeurope, properties: {principalId: " + Ids::principalId + ", clientId: " + Ids::clientId + "}}");
    add(Ids::identityId + "/federatedIdentityCredentials/aks",
        "{properties: {issuer: 'https://issuer.invalid/', subject: "
        "'system:serviceaccount:anyscale-operator:anyscale-operator'}}");
    add(Ids::storageId,
        "{location: westeurope, properties: {primaryEndpoints: {dfs: 'https://larchstore.dfs.core.windows.net/'}}}");
    add(Ids::termsId.arg("anyscale-operator"), "{properties: {accepted: true}}");
    add(Ids::termsId.arg("preview"),
        "{properties: {accepted: false, licenseTextLink: 'https://terms.invalid/preview'}}");
    add(Ids::storageId + "/blobServices/default",
        "{properties: {cors: {corsRules: []}, deleteRetentionPolicy: {enabled: true, days: 7}}}");
    add(Ids::storageId + "/blobServices/default/containers/artifacts", "{properties: {}}");
    for (const int cores : {4, 16, 17}) {
        add(compute + QString("/skus/Standard_D%1s_v5").arg(cores),
            QString("{resourceType: virtualMachines, family: standardDSv5Family, capabilities: [{name: vCPUs, value: "
                    "'%1'}, {name: MemoryGB, value: '%2'}]}")
                .arg(cores)
                .arg(cores * 4));
    }
    add(compute + "/skus/Premium_LRS", "{resourceType: disks}");
    add(compute + "/locations/westeurope/usages/a",
        "{name: {value: cores, localizedValue: Total Regional vCPUs}, currentValue: 8, limit: 350}");
    add(compute + "/locations/westeurope/usages/b",
        "{name: {value: StandardDSv5Family, localizedValue: Standard DSv5 Family vCPUs}, currentValue: 8, limit: 100}");
}

void ArmWorld::store(const QString &id, const Value &object)
{
    if (object.isAbsent())
        m_objects.remove(id.toLower());
    else
        m_objects.insert(id.toLower(), merged(Map{{"id", id}, {"name", id.section(u'/', -1)}}, object));
}

List ArmWorld::list(const QString &path) const
{
    List items;
    for (const auto &[id, object] : m_objects.asKeyValueRange()) {
        const QString parent = id.section(u'/', 0, -2);
        if (parent == path.toLower()
            || QString(parent).remove(QRegularExpression("/resourcegroups/[^/]+")) == path.toLower())
            items.push_back(object);
    }
    return items;
}

void ArmWorld::setState(const QString &id, const QString &state)
{
    store(id, withValue(find(id), {"properties", "provisioningState"}, state));
}

ArmWorld::Change ArmWorld::provision(const QString &id, const Value &object)
{
    const bool isNew = find(id).isAbsent();
    store(id, object);
    setState(id, isNew ? "Creating" : "Updating");
    return {isNew ? 201 : 200, {}, [this, id] {
                setState(id, "Succeeded");
                return Value();
            }};
}

ArmWorld::Change ArmWorld::write(const QByteArray &method, const QString &id, const Value &body)
{
    const QString collection = id.section(u'/', -2, -2).toLower();
    const Value present = find(id);
    if (const Value &state = present["properties"]["provisioningState"];
        state.isSet() && !fitsPattern(state, "Succeeded|Failed"))
        return refusedWith(409, collection == u"deployments" ? "DeploymentActive" : "AnotherOperationInProgress",
                           "It is busy.");
    if (method == "DELETE") {
        if (present.isAbsent())
            return {204, {}, {}};
        if (present["hasWorkloads"].toBool())
            return refusedWith(409, "Conflict", "The cloud resource has running workloads.");
        setState(id, "Deleting");
        return {202, {}, [this, id] {
                    store(id, {});
                    return Value();
                }};
    }
    if (collection == u"deployments")
        return deploy(id, body);
    if (id.count(u'/') > 8 && find(id.section(u'/', 0, 8)).isAbsent())
        return refusedWith(404, "ResourceNotFound", "The parent resource was not found.");
    if (collection == u"extensions")
        return writeExtension(method, id, body);
    return collection == u"agentpools" ? writePool(id, body)
                                       : writeAccess(collection, id, method == "PATCH" ? merged(present, body) : body);
}

ArmWorld::Change ArmWorld::writeAccess(const QString &collection, const QString &id, const Value &body)
{
    const Value &sent = body["properties"];
    const QString name = id.section(u'/', -1);
    if (collection == u"storageaccounts") {
        if (!fitsPattern(name, "[a-z0-9]{3,24}") || !body["location"].isSet())
            return refusedWith(400, "AccountNameInvalid", "The account is not valid.");
        if (find(id).isAbsent())
            store(id + "/blobServices/default", yaml("{properties: {cors: {corsRules: []}}}"));
        Change change = provision(id, withValue(body, {"properties", "primaryEndpoints", "dfs"},
                                                "https://" + name + ".dfs.core.windows.net/"));
        change.status = change.status == 201 ? 202 : change.status;
        return change;
    }
    if (collection == u"blobservices" && sent["cors"]["corsRules"].size() > 5)
        return refusedWith(400, "InvalidValuesForRequestParameters", "There are at most five CORS rules.");
    if (collection == u"roleassignments" && m_newPrincipals.remove(sent["principalId"].string()))
        return refusedWith(400, "PrincipalNotFound", "The principal does not exist in the directory.");
    if (collection == u"roleassignments" && !find(id).isAbsent())
        return refusedWith(409, "RoleAssignmentExists", "The role assignment already exists.");
    Map more;
    if (collection == u"roleassignments")
        more.set("scope", id.section("/providers/Microsoft.Authorization", 0, 0));
    if (collection == u"userassignedidentities") {
        const auto guid = [&](const char *kind) {
            return QUuid::createUuidV5({}, id + kind).toString(QUuid::WithoutBraces);
        };
        more = {{"principalId", guid("principal")}, {"clientId", guid("client")}, {"tenantId", guid("tenant")}};
        m_newPrincipals << guid("principal");
    }
    store(id, merged(body, Map{{"properties", more}}));
    return {collection == u"blobservices" ? 200 : 201, {}, {}};
}

Value ArmWorld::expand(const QString &deploymentId, const Value &body) const
{
    const auto refuse = [](const QString &message) { return Map{{"error", armFault("InvalidTemplate", message)}}; };
    const Value &request = body["properties"];
    const Value &declared = request["template"]["parameters"];
    if (request["mode"] != "Incremental" || !fitsPattern(deploymentId.section(u'/', -1), "[\\w().-]{1,64}"))
        return refuse("The mode or the deployment's name is not allowed.");
    Map given;
    for (const QString &key : declared.map().keys() + request["parameters"].map().keys()) {
        const Value &value =
            request["parameters"][key].isAbsent() ? declared[key]["defaultValue"] : request["parameters"][key]["value"];
        const List &allowed = declared[key]["allowedValues"].list();
        if (declared[key].isAbsent() || !value.isString()
            || (!allowed.empty() && std::ranges::count(allowed, value) == 0))
            return refuse("The parameter " + key + " is not valid.");
        given.set(key, value);
    }
    List resources;
    for (const Value &written : request["template"]["resources"].list()) {
        const Value resource = withParameters(written, given);
        const QString type = resource["type"].string();
        const QString name = resource["name"].string();
        if (const QString key = type.startsWith("Anyscale") ? refusedProperty(resource) : QString(); !key.isEmpty())
            return Map{{"error", armFault("InvalidTemplateDeployment", "See the details.",
                                          armFault("BadRequest", key + " is not valid."))}};
        const QString id = QStringList{deploymentId.section(u'/', 0, 5), type.section(u'/', 0, 1),
                                       name.section(u'/', 0, 0), type.section(u'/', 2), name.section(u'/', 1)}
                               .join(u'/');
        resources.emplace_back(
            Map{{"id", id}, {"location", resource["location"]}, {"properties", resource["properties"]}});
    }
    return resources;
}

Value ArmWorld::whatIf(const QString &deploymentId, const List &resources) const
{
    List changes;
    for (const char *neighbour : {"Anyscale.Platform/clouds", "Microsoft.Storage/storageAccounts"}) {
        for (const Value &object : list(deploymentId.section(u'/', 0, 5) + u'/' + neighbour))
            changes.emplace_back(Map{{"resourceId", object["id"]}, {"changeType", "Ignore"}, {"delta", Value::null()}});
    }
    for (const Value &resource : resources) {
        const Value before = find(resource["id"].string());
        List delta;
        for (const auto &[key, value] : resource["properties"].map()) {
            if (!before.isAbsent() && before["properties"][key] != value)
                delta.emplace_back(
                    Map{{"path", "properties." + key}, {"before", before["properties"][key]}, {"after", value}});
        }
        changes.emplace_back(Map{{"resourceId", resource["id"]},
                                 {"changeType", before.isAbsent() ? "Create"
                                                : delta.empty()   ? "NoChange"
                                                                  : "Modify"},
                                 {"delta", delta}});
    }
    return Map{{"status", "Succeeded"}, {"error", Value::null()}, {"properties", Map{{"changes", changes}}}};
}

Value ArmWorld::createCloudResource(const Value &resource)
{
    const QString id = resource["id"].string();
    const Value present = find(id);
    if (present.isAbsent()) {
        store(id,
              withValue(resource, {"properties", "cloudResourceId"}, QString("cldrsrc_standin%1").arg(++creations)));
    } else if (merged(present, resource) != present) {
        const QString said =
            R"({"error": {"code": "FailedPrecondition", "message": "Cannot update fields in the existing cloud resource"}})";
        return armFault("DeploymentFailed", "At least one operation failed.", armFault("BadRequest", said));
    }
    setState(id, "Succeeded");
    return {};
}

ArmWorld::Change ArmWorld::deploy(const QString &id, const Value &body)
{
    const Value resources = expand(id, body);
    if (!resources.isList())
        return {400, resources["error"], {}};
    store(id, Map{{"properties", Map{{"provisioningState", "Accepted"}}}});
    return {201, {}, [this, id, resource = resources.item(0)] {
                Value error = createCloudResource(resource);
                const Value output = Map{{"value", find(resource["id"].string())["properties"]["cloudResourceId"]}};
                store(id, Map{{"properties", Map{{"provisioningState", error.isSet() ? "Failed" : "Succeeded"},
                                                 {"error", error},
                                                 {"outputs", Map{{"cloudResourceId", output}}}}}});
                return error;
            }};
}

ArmWorld::Change ArmWorld::writeExtension(const QByteArray &method, const QString &id, const Value &body)
{
    const bool isPatch = method == "PATCH";
    const Value &sent = body["properties"];
    const Value before = isPatch ? find(id) : Value();
    const bool upgrades = sent["autoUpgradeMinorVersion"] != false;
    const QString type = (isPatch ? before["properties"] : sent)["extensionType"].string().toLower();
    const QString plan = type == u"anyscale.aks.operator"           ? "anyscale-operator"
                         : type == u"preview.anyscale.aks.operator" ? "preview"
                                                                    : "";
    if (plan.isEmpty() || (!isPatch && (body["plan"].size() != 3 || body["plan"]["name"] != plan)))
        return refusedWith(400, "BadRequest", "The extension needs its type and its plan.");
    if (!isPatch && !find(ArmStandIn::termsId.arg(plan))["properties"]["accepted"].toBool())
        return refusedWith(400, "MarketplacePurchaseEligibilityFailed", "The legal terms have not been accepted.");
    if (upgrades && sent["version"].isSet())
        return refusedWith(400, "BadRequest", "A version needs autoUpgradeMinorVersion to be false.");
    for (const char *map : {"configurationSettings", "configurationProtectedSettings"}) {
        if (!std::ranges::all_of(sent[map].map(), [&](const Map::Entry &each) {
                return each.value.isString()
                       || (isPatch && each.value.isNull() && !QByteArray(map).contains("Protected"));
            }))
            return refusedWith(400, "BadRequest", "Settings are strings.");
    }
    secrets = patched(isPatch ? secrets : Map(), sent["configurationProtectedSettings"], ignoresNulls);
    for (const QString &key : secrets.keys())
        secrets.set(key, secrets[key].ifSet());
    const Map settings =
        patched(before["properties"]["configurationSettings"].map(), sent["configurationSettings"], ignoresNulls);
    const Value version = upgrades ? Value("1.8.0") : sent["version"];
    Change change = provision(id, Map{{"properties", Map{{"extensionType", type},
                                                         {"scope", (isPatch ? before["properties"] : sent)["scope"]},
                                                         {"releaseTrain", sent["releaseTrain"]},
                                                         {"autoUpgradeMinorVersion", upgrades},
                                                         {"version", version},
                                                         {"currentVersion", version},
                                                         {"configurationSettings", settings},
                                                         {"errorInfo", Value::null()}}}});
    change.status = isPatch ? 202 : change.status;
    return change;
}

ArmWorld::Change ArmWorld::writePool(const QString &id, const Value &body)
{
    const Value &sent = body["properties"];
    const Value before = find(id)["properties"];
    if (!fitsPattern(id.section(u'/', -1), "[a-z][a-z0-9]{0,11}") || !sent["vmSize"].isSet()
        || sent["enableAutoScaling"].toBool() != sent["maxCount"].isNumber())
        return refusedWith(400, "InvalidParameter", "The agent pool is not valid.");
    for (const char *fixed : {"vmSize", "maxPods", "osDiskSizeGB", "scaleSetPriority"}) {
        if (before.isSet() && before[fixed] != sent[fixed])
            return refusedWith(400, "PropertyChangeNotAllowed", QString("%1 cannot be changed.").arg(fixed));
    }
    if (find(id.section(u'/', 0, -2) + "/system")["properties"]["podSubnetID"].isSet() && !sent["podSubnetID"].isSet())
        return refusedWith(400, "InvalidParameter", "All or none of the agent pools should set podSubnetID.");
    return provision(id, withValue(body, {"properties", "eTag"}, QString("v%1").arg(++m_versions)));
}

} // namespace pw::test
