#include "operations/azure/Deployment.h"

#include "base/Tree.h"

#include <QCryptographicHash>

namespace pw {
namespace {

constexpr const char *cloudResourceType = "Anyscale.Platform/clouds/cloudResources";

Map armDocument(const char *schema)
{
    return {{"$schema", QStringLiteral("https://schema.management.azure.com/schemas/2019-04-01/%1.json#").arg(schema)},
            {"contentVersion", "1.0.0.0"}};
}

bool hasEmptyDefault(const CloudResource::Field &field)
{
    return field.member == &CloudResource::endpoint || field.member == &CloudResource::identity;
}

bool isArmProperty(const CloudResource::Field &field)
{
    return field.member != &CloudResource::cloudName && field.member != &CloudResource::name
           && field.member != &CloudResource::location;
}

} // namespace

Value resourceTemplate()
{
    const QStringList &providers = CloudResource::providers();
    Map parameters;
    Map properties{{"computeStack", "K8S"}};
    for (const CloudResource::Field &field : CloudResource::parameters()) {
        const bool isChoice = field.member == &CloudResource::provider;
        parameters.set(field.key, Map{{"type", "string"},
                                      {"allowedValues", isChoice ? Value::listOf(providers) : Value()},
                                      {"defaultValue", hasEmptyDefault(field) ? Value("") : Value()}});
        if (isArmProperty(field))
            properties.set(field.key, QStringLiteral("[parameters('%1')]").arg(field.key));
    }
    const Value resource = Map{{"type", cloudResourceType},
                               {"apiVersion", CloudResource::apiVersion},
                               {"name", "[concat(parameters('cloudName'), '/', parameters('resourceName'))]"},
                               {"location", "[parameters('location')]"},
                               {"properties", properties}};
    const QString id = QStringLiteral("[reference(resourceId('%1', parameters('cloudName'), "
                                      "parameters('resourceName')), '%2').cloudResourceId]")
                           .arg(cloudResourceType, CloudResource::apiVersion);
    Map document = armDocument("deploymentTemplate");
    document.set("parameters", parameters);
    document.set("resources", List{resource});
    document.set("outputs", Map{{"cloudResourceId", Map{{"type", "string"}, {"value", id}}}});
    return document;
}

QString resourceBicep()
{
    QString parameters;
    QString properties;
    for (const CloudResource::Field &field : CloudResource::parameters()) {
        if (field.member == &CloudResource::provider)
            parameters += "@allowed(['" + CloudResource::providers().join("', '") + "'])\n";
        parameters += QStringLiteral("param %1 string%2\n").arg(field.key, hasEmptyDefault(field) ? " = ''" : "");
        if (isArmProperty(field))
            properties += QStringLiteral("    %1: %1\n").arg(field.key);
    }
    return QStringLiteral(R"(%1
resource cloud '%2@%4' existing = {
  name: cloudName
}

resource cloudResource '%3@%4' = {
  parent: cloud
  name: resourceName
  location: location
  properties: {
    computeStack: 'K8S'
%5  }
}

output cloudResourceId string = cloudResource.properties.cloudResourceId
)")
        .arg(parameters, ArmId::cloudType, cloudResourceType, CloudResource::apiVersion, properties);
}

Value deploymentParameters(const CloudResource &resource)
{
    const CloudResource sent = resource.normalized();
    Map parameters;
    for (const CloudResource::Field &field : CloudResource::parameters())
        parameters.set(field.key, Map{{"value", sent.*field.member}});
    return parameters;
}

Value parametersDocument(const CloudResource &resource)
{
    return withValue(armDocument("deploymentParameters"), {"parameters"}, deploymentParameters(resource));
}

QString deploymentName(const QString &resourceName)
{
    constexpr int longest = 64;
    constexpr int hashLength = 8;
    QString name = "add-cloudresource-" + resourceName;
    if (name.size() <= longest)
        return name;
    const QByteArray hash = QCryptographicHash::hash(resourceName.toUtf8(), QCryptographicHash::Sha256).toHex();
    return name.left(longest - hashLength - 1) + u'-' + QString::fromLatin1(hash.left(hashLength));
}

Value deploymentRequest(const Value &armTemplate, const Value &parameters)
{
    return Map{{"properties", Map{{"mode", "Incremental"}, {"template", armTemplate}, {"parameters", parameters}}}};
}

Value templateOf(const List &resources)
{
    // ARM evaluates text in square brackets, unless the first one is doubled.
    const Value literal = mapScalars(resources, [](const Path &, const Value &scalar) {
        const QString &text = scalar.string();
        return text.startsWith(u'[') && text.endsWith(u']') ? Value(u'[' + text) : scalar;
    });
    return withValue(armDocument("deploymentTemplate"), {"resources"}, literal);
}

} // namespace pw
