#pragma once

#include "base/Names.h"
#include "base/Value.h"
#include "chart/values/Values.h"
#include "cloud/ArmId.h"

namespace pw {

inline const QString azureControlPlane = QStringLiteral("https://console.azure.anyscale.com");
inline const QString anyscaleControlPlane = QStringLiteral("https://console.anyscale.com");
/// Anyscale's app in Microsoft Entra.
inline const QString anyscaleAppId = QStringLiteral("086bc555-6989-4362-ba30-fded273e432b");
inline const QString azureTokenAudience = "api://" + anyscaleAppId + "/.default";

/// One cluster of an Anyscale cloud. It is kept as a map, which docs/formats.md describes.
struct CloudResource {
    static constexpr const char *apiVersion = "2026-09-01";

    /// A member, and its key in the map. For the template's parameters the key is the parameter's name.
    struct Field {
        const char *key;
        QString CloudResource::*member;
    };

    QString cloudName;
    QString name;
    /// The Azure region of the ARM record.
    QString location;
    /// As typed, so it may name no provider: see knownProvider().
    QString provider;
    /// Where compute runs.
    QString region;
    QString bucket;
    QString endpoint;
    QString bucketRegion;
    /// On Azure, the managed identity's principal ID.
    QString identity;

    /// The cloud's ARM ID.
    QString cloudId;
    /// The cldrsrc_ ID, once the resource exists.
    QString id;
    /// On Azure, the managed identity's client ID.
    QString clientId;
    /// On Azure, the ARM IDs of the managed identity and of the cluster.
    QString identityId;
    QString aksCluster;
    /// The console's address. Empty for a cloud on Azure, whose resources ARM holds.
    QString controlPlane;
    /// These three are registered only outside Azure's control plane. The zones are separated by commas.
    QString zones;
    QString project;
    QString tenantId;
    /// Ties it to the values before it has an ID to be found by.
    bool isUsedByValues = false;
    /// The map that it was read from, for the places of its fields and the keys that Podwright does not know.
    Value written;

    /// The spellings that `provider` may have.
    static const QStringList &providers();
    /// The template's parameters, in its order.
    static const std::vector<Field> &parameters();

    static CloudResource from(const Value &spec);
    /// From what ARM answers for a cloud resource.
    static CloudResource fromArm(const Value &resource);
    [[nodiscard]] Value toValue() const;

    [[nodiscard]] std::optional<Provider> knownProvider() const { return providerInResource(provider); }
    [[nodiscard]] bool isAzure() const { return knownProvider() == Provider::Azure; }
    /// Whether its cloud is on Azure's control plane, wherever the cluster runs.
    [[nodiscard]] bool isInArm() const { return console() == azureControlPlane; }
    [[nodiscard]] QString console() const;
    /// How the anyscale program names its cloud: on Azure by the whole ARM ID, in lower case. Fails if it is not known.
    [[nodiscard]] Result<QString> cloudForProgram() const;
    /// As it goes to Azure: with a bucket region, and with no slash after the bucket or the endpoint.
    [[nodiscard]] CloudResource normalized() const;
    /// What global.auth.iamIdentity must be; empty if that is not known or not used.
    [[nodiscard]] QString operatorIdentity() const;
    [[nodiscard]] Result<ArmId> cloud() const;
    /// Fails with "usage" unless the cloud has the name in cloudName.
    [[nodiscard]] Result<void> checkIsIn(const ArmId &chosen) const;
    /// As a project file holds it: its fields laid over `written`.
    [[nodiscard]] Value stored() const;
    /// With one field as typed. The IDs that belonged to the old text go.
    [[nodiscard]] CloudResource with(QString CloudResource::*member, const QString &text) const;
    /// Whether both name one resource in Azure, whatever their other fields.
    [[nodiscard]] bool isSameAs(const CloudResource &other) const;
    /// The newer description of the same resource, with the IDs that only this one knows.
    [[nodiscard]] CloudResource updatedBy(CloudResource newer) const;
    bool operator==(const CloudResource &other) const;
};
using CloudResources = std::vector<CloudResource>;

/// A field that cannot be changed, and yet differs.
struct FieldChange {
    QString field;
    QString before;
    QString after;
};
std::vector<FieldChange> changedFields(const CloudResource &existing, const CloudResource &wanted);

/// The index of the resource that the values are for, or -1.
int resourceOfValues(const CloudResources &resources, const Values &values);

} // namespace pw
