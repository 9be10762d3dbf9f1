#include "operations/azure/ResourceExport.h"

#include "base/Json.h"
#include "base/Tr.h"
#include "operations/azure/Deployment.h"
#include "operations/azure/ImpliedValues.h"
#include "operations/azure/ManualCommands.h"
#include "operations/azure/RegistrationFile.h"
#include "operations/azure/ResourceFile.h"
#include "project/Files.h"
#include "yaml/YamlWriter.h"

namespace pw {
namespace {

QString deploymentScript(const CloudResource &resource)
{
    const ArmId cloud =
        resource.cloud().value_or(ArmId{"SUBSCRIPTION_ID", "RESOURCE_GROUP", ArmId::cloudType, resource.cloudName});
    QString text = "#!/bin/sh\n# "
                   + Tr::tr("Run this beside %1 and %2.").arg(manual::templateFile, manual::parametersFile) + u'\n';
    if (!resource.cloud())
        text += "# " + Tr::tr("First replace %1 and %2 by those of the cloud.").arg(cloud.subscription, cloud.group)
                + u'\n';
    return text + "set -e\n"
           + manual::lines({manual::probe(cloud), manual::whatIf(cloud), manual::createResource(cloud, resource.name)});
}

QString corsText(const CloudResource &resource)
{
    const BucketKind kind = bucketKindOf(resource);
    return toJson(corsDocument(kind, withConsoleRule(kind, {}, resource.console())), JsonLayout::Indented) + u'\n';
}

} // namespace

const QStringList &resourceFormatNames()
{
    static const QStringList names{"template", "parameters", "bicep", "az", "values", "gateway", "cors", "anyscale"};
    return names;
}

QString resourceFileName(ResourceFormat format)
{
    const QStringList names{manual::templateFile, manual::parametersFile,      "cloudresource.bicep",
                            "cloudresource.sh",   "cloudresource.values.yaml", "gateway.yaml",
                            "cors.json",          "cloud-resource.yaml"};
    return names[static_cast<int>(format)];
}

Result<QString> exportResource(const CloudResource &resource, ResourceFormat format, const Environment &environment)
{
    const bool isForArm = format == ResourceFormat::Parameters || format == ResourceFormat::Commands;
    if (isForArm && !resource.isInArm())
        return failure(resource.cloud().error());
    switch (format) {
    case ResourceFormat::Registration:
        return toYaml(registrationOf(resource));
    case ResourceFormat::Template:
        return toJson(resourceTemplate(), JsonLayout::Indented) + u'\n';
    case ResourceFormat::Parameters:
        return toJson(parametersDocument(resource), JsonLayout::Indented) + u'\n';
    case ResourceFormat::Bicep:
        return resourceBicep();
    case ResourceFormat::Commands:
        return deploymentScript(resource);
    case ResourceFormat::Values:
        return toYaml(treeOf(impliedValues(resource)));
    case ResourceFormat::Cors:
        return corsText(resource);
    case ResourceFormat::Gateway:
        break;
    }
    const GatewaySettings settings = GatewaySettings::of(environment, resource);
    return settings.validate().map([&] { return toYamlDocuments(gatewayManifests(settings)); });
}

Result<void> saveResourceExport(const CloudResource &resource, ResourceFormat format, const Environment &environment,
                                const QString &path)
{
    if (format == (resource.isInArm() ? ResourceFormat::Parameters : ResourceFormat::Registration))
        return saveResourceFile(path, resource);
    return exportResource(resource, format, environment).and_then([&](const QString &text) {
        return writeBytes(path, text.toUtf8());
    });
}

Map resourceReply(const CloudResource &resource)
{
    Map reply = resource.toValue().map();
    reply.set("name", resource.name);
    reply.set("cloudResourceId", Value::textOrNull(resource.id));
    return reply;
}

} // namespace pw
