#include "base/Tr.h"
#include "cloud/IdentityForms.h"
#include "cloud/Regions.h"
#include "operations/Fingerprint.h"
#include "operations/access/AccessSurvey.h"
#include "operations/azure/BucketCors.h"
#include "operations/azure/Directory.h"

#include <QUuid>

namespace pw {
namespace {

constexpr const char *blobContributor = "ba92f5b4-2d11-453d-a403-e96b0029c9fe";
constexpr const char *blobOwner = "b7e6dc6d-f1e8-4753-8033-0f276bb0955b";
constexpr const char *assignmentsVersion = "2022-04-01";

class AzureSurveyor {
public:
    AzureSurveyor(const AccessSpec &spec, const ArmClient &arm, const Task &task)
        : m_survey{spec}, m_arm(arm), m_task(task)
    {}

    Result<AccessSurvey> survey()
    {
        return findCluster()
            .and_then([this] { return m_survey.spec.validate(); })
            .and_then([this] { return addStorage(); })
            .and_then([this] { return addIdentity(); })
            .and_then([this] { return addTrust(); })
            .and_then([this] { return addRights(); })
            .map([this] { return m_survey; });
    }

private:
    [[nodiscard]] AccessPart::Maker sending(const QByteArray &method, const QString &path, const Value &body) const
    {
        return [arm = m_arm, method, path, body](const Task &task) { return arm.change(method, path, body, task); };
    }

    Result<void> findCluster()
    {
        AccessSpec &spec = m_survey.spec;
        const Result<ArmId> cluster = locate(m_arm, {spec.owner, spec.group, ArmId::clusterType, spec.cluster}, m_task);
        const Result<Value> held = cluster.and_then([this](const ArmId &id) { return m_arm.get(armPath(id), m_task); });
        const Result<QString> issuer =
            held.and_then([&](const Value &body) { return workloadIssuerOf(*cluster, body); });
        if (!issuer)
            return failure(issuer.error());
        spec.takeCluster(cluster->text());
        spec.issuer = *issuer;
        spec.region = plainAzureRegion((*held)["location"].string());
        spec = spec.named();
        m_survey.resource = {.region = spec.region, .aksCluster = cluster->text()};
        m_survey.notes << Tr::tr("Once in each tenant, Anyscale's app needs a service principal: %1")
                              .arg("az ad sp create --id " + anyscaleAppId);
        return {};
    }

    /// Where the subscription has it, or else where it will be. An identity may be named by its principal ID.
    [[nodiscard]] Result<ArmId> placeOf(const char *type, const QString &name) const
    {
        const ArmId beside{m_survey.spec.owner, m_survey.spec.group, type, name};
        const Result<AzureItems> items =
            emptyOn(u"forbidden", listInSubscription(m_arm, beside.subscription, type, m_task));
        if (!items)
            return failure(items.error());
        AzureItems named = *items;
        std::erase_if(named, [&](const AzureItem &item) {
            return !sameInArm(item.name, name) && !sameInArm(item.properties["principalId"].string(), name);
        });
        if (named.empty() && isGuid(name))
            return failure(
                "not-found",
                Tr::tr("No managed identity of the cluster's subscription has the principal ID %1.").arg(name));
        const bool isBeside =
            std::ranges::any_of(named, [&](const AzureItem &item) { return sameInArm(item.id, beside.text()); });
        return named.empty() || isBeside ? beside : ArmId::parse(named.front().id, type);
    }

    Result<void> addStorage()
    {
        const AccessSpec &spec = m_survey.spec;
        const Result<ArmId> account = placeOf(ArmId::storageType, spec.bucket);
        const Result<Value> held =
            account.and_then([this](const ArmId &id) { return m_arm.settled(armPath(id), m_task); });
        if (!held)
            return failure(held.error());
        m_account = *account;
        const bool isNew = held->isAbsent();
        const Map closed{
            {"supportsHttpsTrafficOnly", true}, {"minimumTlsVersion", "TLS1_2"}, {"allowBlobPublicAccess", false}};
        Map present;
        for (const QString &key : closed.keys())
            present.set(key, (*held)["properties"][key]);
        const Value creation = Map{{"location", spec.region},
                                   {"kind", "StorageV2"},
                                   {"sku", Map{{"name", "Standard_LRS"}}},
                                   {"properties", closed.with("isHnsEnabled", true)}};
        m_survey.parts.push_back({"bucket", Tr::tr("Storage account %1").arg(m_account.name),
                                  isNew ? Value() : Value(present), isNew ? creation : Value(closed),
                                  isNew ? sending("PUT", armPath(m_account), creation)
                                        : sending("PATCH", armPath(m_account), Map{{"properties", closed}}),
                                  isNew || (*held)["properties"]["isHnsEnabled"].toBool()
                                      ? QString()
                                      : Tr::tr("%1 has no hierarchical namespace, which Anyscale's own set-up turns "
                                               "on. Podwright does not change that.")
                                            .arg(m_account.name)});
        const QString home = isNew ? spec.region : plainAzureRegion((*held)["location"].string());
        takeContainer(m_survey.resource, {m_account.text(), m_account.name, home, (*held)["properties"]},
                      spec.container);

        const QString containerPath = armPath(m_account, "/blobServices/default/containers/" + spec.container);
        const BucketCors cors(m_survey.resource, m_arm, m_account);
        const Result<Value> container = isNew ? Value() : m_arm.find(containerPath, m_task);
        return container.and_then([&](const Value &) { return isNew ? List() : cors.read(m_task); })
            .map([&](const List &rules) {
                const Value named = Map{{"name", spec.container}};
                m_survey.parts.push_back(
                    {"container", Tr::tr("Container %1").arg(spec.container), container->isAbsent() ? Value() : named,
                     named, sending("PUT", containerPath, Map{{"properties", Map{{"publicAccess", "None"}}}})});
                m_survey.addCors(BucketKind::Azure, rules,
                                 [cors](const List &all, const Task &task) { return cors.write(all, task); });
            });
    }

    Result<void> addIdentity()
    {
        const Result<ArmId> identity = placeOf(ArmId::identityType, m_survey.spec.identity);
        return identity.and_then([this](const ArmId &id) { return m_arm.find(armPath(id), m_task); })
            .map([&](const Value &held) {
                m_identity = *identity;
                m_survey.spec.identity = m_identity.name;
                takeIdentity(m_survey.resource, {m_identity.text(), m_identity.name, {}, held["properties"]});
                m_survey.resource.tenantId = held["properties"]["tenantId"].string();
                const Value named = Map{{"id", m_identity.text()}};
                m_survey.parts.push_back(
                    {"identity", Tr::tr("Managed identity %1").arg(m_identity.name), held.isAbsent() ? Value() : named,
                     named, sending("PUT", armPath(m_identity), Map{{"location", m_survey.spec.region}})});
            });
    }

    [[nodiscard]] bool hasIdentity() const { return !m_survey.resource.identity.isEmpty(); }

    Result<void> addTrust()
    {
        const AccessSpec &spec = m_survey.spec;
        const char *audience = "api://AzureADTokenExchange";
        const Value wanted =
            Map{{"issuer", spec.issuer}, {"subject", spec.subject()}, {"audiences", List{Value(audience)}}};
        const QString collection = "/federatedIdentityCredentials";
        return (hasIdentity() ? m_arm.list(armPath(m_identity, collection), m_task) : List())
            .map([&](const List &credentials) {
                QStringList others;
                bool admits = false;
                for (const Value &each : credentials) {
                    const Value &held = each["properties"];
                    const bool isOurs = held["issuer"] == spec.issuer;
                    admits = admits || (isOurs && held["subject"] == spec.subject());
                    others << (isOurs ? held["subject"].string()
                                      : Tr::tr("%1 of another cluster").arg(held["subject"].string()));
                }
                // A name of its own, so that it replaces none that is there.
                const QString name = "anyscale-operator-" + digestOf(wanted).left(8);
                m_survey.parts.push_back(
                    {"trust", Tr::tr("Trust in the operator's service account"), admits ? wanted : Value(), wanted,
                     sending("PUT", armPath(m_identity, collection + u'/' + name), Map{{"properties", wanted}}),
                     admits ? QString() : m_survey.wrongTrust(others, spec.subject())});
            });
    }

    Result<void> addRights()
    {
        const QString assignments = m_account.path() + "/providers/Microsoft.Authorization/roleAssignments";
        const QString role = subscriptionPath(m_account.subscription)
                             + "/providers/Microsoft.Authorization/roleDefinitions/" + blobContributor;
        const auto assign = [arm = m_arm, identity = m_identity, assignments, role](const Task &task) {
            return arm.get(armPath(identity), task).and_then([&](const Value &held) {
                const QString principal = held["properties"]["principalId"].string();
                const QString name = QUuid::createUuidV5(QUuid(blobContributor), assignments.toLower() + principal)
                                         .toString(QUuid::WithoutBraces);
                const Value body =
                    Map{{"roleDefinitionId", role}, {"principalId", principal}, {"principalType", "ServicePrincipal"}};
                return arm.change("PUT", armPath(assignments + u'/' + name, assignmentsVersion),
                                  Map{{"properties", body}}, task);
            });
        };
        const QString principal = m_survey.resource.identity;
        const QString container =
            m_account.text() + "/blobServices/default/containers/" + m_survey.spec.container + u'/';
        const QString query =
            armPath(assignments, assignmentsVersion) + "&$filter=" + urlEncoded("principalId eq '" + principal + u'\'');
        return (hasIdentity() ? emptyOn(u"not-found", m_arm.list(query, m_task)) : List()).map([&](const List &listed) {
            const bool isGranted = std::ranges::any_of(listed, [&](const Value &each) {
                const Value &held = each["properties"];
                return sameInArm(held["principalId"].string(), principal)
                       && container.startsWith(held["scope"].string() + u'/', Qt::CaseInsensitive)
                       && QStringList{blobContributor, blobOwner}.contains(
                           held["roleDefinitionId"].string().section(u'/', -1), Qt::CaseInsensitive);
            });
            const Value wanted = Map{{"role", "Storage Blob Data Contributor"}, {"scope", m_account.text()}};
            m_survey.parts.push_back({"rights", Tr::tr("Rights on the bucket"), isGranted ? wanted : Value(), wanted,
                                      outlasting("PrincipalNotFound", assign)});
        });
    }

    AccessSurvey m_survey;
    const ArmClient &m_arm;
    const Task &m_task;
    ArmId m_account;
    ArmId m_identity;
};

} // namespace

Result<AccessSurvey> surveyAzure(const AccessSpec &spec, const ArmClient &arm, const Task &task)
{
    return AzureSurveyor(spec, arm, task).survey();
}

} // namespace pw
