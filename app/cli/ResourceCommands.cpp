#include "base/Json.h"
#include "base/Tr.h"
#include "cli/AzureOptions.h"
#include "cli/Inputs.h"
#include "cli/ResourceSteps.h"
#include "operations/azure/Directory.h"
#include "operations/azure/ResourceExport.h"
#include "operations/azure/ResourceOperations.h"
#include "operations/azure/Resources.h"

#include <QDir>
#include <QRegularExpression>

namespace pw::cli {
namespace {

Result<int> exportedFiles(const Invocation &call, const CloudResource &resource, const Environment &environment,
                          const QList<ResourceFormat> &formats)
{
    const QDir folder(call.value("out"));
    if (!folder.mkpath("."))
        return failure("cannot-write", Tr::tr("The folder %1 cannot be made.").arg(folder.path()));
    QStringList files;
    for (const ResourceFormat format : formats) {
        const QString path = folder.filePath(resourceFileName(format));
        if (const Result<void> saved = saveResourceExport(resource, format, environment, path); !saved)
            return failure(saved.error());
        files << path;
    }
    return call.console.answer({{"files", Value::listOf(files)}}, files);
}

Result<int> exportedResource(const Invocation &call, const Environment &environment)
{
    const QStringList &names = resourceFormatNames();
    const QHash<QString, QString> aliases{{"arm", "template"}, {"commands", "az"}};
    const auto aliased = static_cast<int>(names.indexOf(aliases.value(call.value("format"))));
    const Result<int> index = aliased >= 0 ? aliased : call.choice("format", names, 0);
    if (!index)
        return failure(index.error());
    using enum ResourceFormat;
    const auto format = static_cast<ResourceFormat>(*index);
    const bool namesResource =
        !call.operands.isEmpty() || call.has("resource") || call.has("project") || call.has("out");
    Result<CloudResource> resource =
        namesResource || (format != Template && format != Bicep) ? readResource(call, environment) : CloudResource();
    if (!resource)
        return failure(resource.error());
    if (call.has("resource-id"))
        resource->id = call.value("resource-id");
    if (call.has("out"))
        return exportedFiles(call, *resource, environment,
                             call.has("format")    ? QList{format}
                             : resource->isInArm() ? QList{Template, Parameters, Bicep, Commands}
                                                   : QList{Registration});
    return exportResource(*resource, format, environment).map([&](const QString &text) {
        Map json{{"format", names[*index]}, {"text", text}};
        if (format == Template || format == Parameters)
            json.set(names[*index], parseJson(text.toUtf8()).value_or(Value()));
        return call.console.answer(json, text);
    });
}

int exportCloudResource(const Invocation &call)
{
    const Result<int> status =
        (call.value("format") == u"gateway" ? readFiles(call) : readSettings(call))
            .and_then([&](const Environment &environment) { return exportedResource(call, environment); });
    return status ? *status : call.console.fail(status.error());
}

Result<int> listedResources(const AzureCall &azure)
{
    const Invocation &call = azure.call;
    const bool namesResource = !call.operands.isEmpty() || call.has("resource");
    const Result<ArmId> wanted = namesResource ? azure.resourceInCloud().and_then(&CloudResource::cloud)
                                               : namedInAzure(call, call.value("cloud"), ArmId::cloudType);
    const auto clouds = wanted.and_then([&](const ArmId &id) { return locateAll(azure.arm, id, azure.task); });
    if (!clouds)
        return failure(clouds.error());
    std::vector<QStringList> rows{
        {Tr::tr("CLOUD"), Tr::tr("NAME"), Tr::tr("PROVIDER"), Tr::tr("REGION"), Tr::tr("STATE"), Tr::tr("ID")}};
    List replies;
    for (const ArmId &cloud : *clouds) {
        const auto resources = listResources(azure.arm, cloud, azure.task);
        if (!resources)
            return failure(resources.error());
        for (const auto &[resource, state] : *resources) {
            rows.push_back({cloud.name, resource.name, resource.provider, resource.region, state, resource.id});
            Map reply = resourceReply(resource);
            reply.set("provisioningState", state);
            replies.emplace_back(reply);
        }
    }
    return call.console.answer({{"resources", replies}}, tableLines(rows));
}

Result<int> planOrCreateResource(const AzureCall &azure, bool onlyPlans)
{
    const QString hint =
        azure.call.has("recreate") ? QString() : Tr::tr("To delete and recreate it, run resource create --recreate.");
    return azure.resourceInCloud()
        .and_then([&](const CloudResource &resource) { return ops::addResource(azure.arm, resource, hint); })
        .map([&](const OperationPtr &operation) { return azure.run(operation, {.onlyPlans = onlyPlans}); });
}

/// The cloud and the resource's name, from a parameters file, the resource's ARM ID, or its name with --cloud.
Result<std::pair<ArmId, QString>> resourceToDelete(const AzureCall &azure)
{
    const Invocation &call = azure.call;
    static const QRegularExpression form(R"(\A(?:(/subscriptions/.+)/cloudResources/)?([\w-]+)\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch named = form.match(call.operands.value(0, call.value("name")));
    if (!named.hasMatch() || named.captured() == u"-" || (call.operands.isEmpty() && call.has("project"))) {
        return azure.resourceInCloud().and_then([](const CloudResource &resource) {
            return resource.cloud().map([&](const ArmId &cloud) { return std::pair(cloud, resource.name); });
        });
    }
    return namedInAzure(call, named.capturedLength(1) > 0 ? named.captured(1) : call.value("cloud"), ArmId::cloudType)
        .and_then([&](const ArmId &wanted) { return locate(azure.arm, wanted, azure.task); })
        .map([&](const ArmId &cloud) { return std::pair(cloud, named.captured(2)); });
}

Result<int> deletedResource(const AzureCall &azure)
{
    return resourceToDelete(azure).map([&](const std::pair<ArmId, QString> &chosen) {
        return azure.run(ops::deleteResource(azure.arm, chosen.first, chosen.second));
    });
}

} // namespace

Commands resourceCommands()
{
    const Options shared = resourceOptions() + azureOptions() + inputOptions();
    const Options changing =
        shared + Options{yesOption(), {"timeout", Tr::tr("How long to wait for the outcome."), "DURATION"}};
    const Options exporting{
        {"format", Tr::tr("One of: %1.").arg(resourceFormatNames().join(", ")), "FORMAT"},
        {"out", Tr::tr("Write files into this folder: the first four formats, or the chosen one."), "FOLDER"},
        {"resource-id", Tr::tr("The cldrsrc_ ID, for the values and the gateway."), "ID"}};
    const Options creating{{"recreate", Tr::tr("Delete the resource first if it exists with other fields.")}};
    return Commands{
        {"resource export",
         Tr::tr("Write a cloud resource's ARM template, parameters, Bicep, az commands or file for anyscale."),
         "[FILE]", shared + exporting, exportCloudResource},
        {"resource list", Tr::tr("List the cloud resources in Azure."), "[FILE]", shared, inAzure(listedResources)},
        {"resource what-if", Tr::tr("Say what creating a cloud resource would do."), "[FILE]", changing,
         inAzure([](const AzureCall &azure) { return planOrCreateResource(azure, true); })},
        {"resource create", Tr::tr("Create or register a cloud resource, and put its ID into the last values file."),
         "[FILE]", changing + creating,
         inAzure([](const AzureCall &azure) { return planOrCreateResource(azure, false); })},
        {"resource delete", Tr::tr("Delete a cloud resource."), "[FILE|NAME]", changing, inAzure(deletedResource)},
        prepareCommand(changing),
        gatewayCommand(changing),
        corsCommand(changing),
        verifyCommand(changing),
        jobCommand(changing)};
}

} // namespace pw::cli
