#include "base/Json.h"
#include "base/Tr.h"
#include "cli/AzureOptions.h"
#include "cli/Inputs.h"
#include "cli/SetupCommands.h"
#include "operations/azure/Directory.h"
#include "operations/azure/ImpliedValues.h"
#include "operations/azure/ResourceExport.h"
#include "operations/azure/Resources.h"

#include <QDir>
#include <QRegularExpression>

namespace pw::cli {
namespace {

Result<Answer> exportedFiles(const CloudResource &resource, const QList<ResourceFormat> &formats, const QDir &folder)
{
    if (!folder.mkpath("."))
        return failure("cannot-write", Tr::tr("The folder %1 cannot be made.").arg(folder.path()));
    Answer answer;
    List files;
    for (const ResourceFormat format : formats) {
        const QString path = folder.filePath(resourceFileName(format));
        if (const Result<void> saved = saveResourceExport(resource, format, path); !saved)
            return failure(saved.error());
        answer.text += path + u'\n';
        files.emplace_back(path);
    }
    answer.json.set("files", files);
    return answer;
}

Result<Answer> exportedResource(const Invocation &call)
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
        namesResource || (format != Template && format != Bicep) ? readResource(call) : CloudResource();
    if (!resource)
        return failure(resource.error());
    if (call.has("resource-id"))
        resource->id = call.value("resource-id");
    if (call.has("out"))
        return exportedFiles(*resource,
                             call.has("format") ? QList{format} : QList{Template, Parameters, Bicep, Commands},
                             call.value("out"));
    return exportResource(*resource, format).map([&](const QString &text) {
        Map json{{"format", names[*index]}, {"text", text}};
        if (format == Template || format == Parameters)
            json.set(names[*index], parseJson(text.toUtf8()).value_or(Value()));
        return Answer{text, json};
    });
}

int exportCloudResource(const Invocation &call)
{
    const Result<Answer> answer = exportedResource(call);
    return answer ? call.console.answer(answer->json, answer->text) : call.console.fail(answer.error());
}

QString alignedRows(const QList<QStringList> &rows)
{
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList &row : rows)
        std::ranges::transform(row, widths, widths.begin(),
                               [](const QString &cell, qsizetype width) { return std::max(cell.size(), width); });
    QString text;
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            text += column + 1 < row.size() ? row[column].leftJustified(widths[column] + 2) : row[column] + u'\n';
    }
    return text;
}

Result<Answer> listedResources(const Invocation &call, const ArmClient &arm, const Task &task)
{
    const bool namesResource = !call.operands.isEmpty() || call.has("resource");
    const Result<ArmId> wanted = namesResource ? readResourceInCloud(call, arm, task).and_then(&CloudResource::cloud)
                                               : namedInAzure(call, call.value("cloud"), ArmId::cloudType);
    const auto clouds = wanted.and_then([&](const ArmId &id) { return locateAll(arm, id, task); });
    if (!clouds)
        return failure(clouds.error());
    QList<QStringList> rows{
        {Tr::tr("CLOUD"), Tr::tr("NAME"), Tr::tr("PROVIDER"), Tr::tr("REGION"), Tr::tr("STATE"), Tr::tr("ID")}};
    List replies;
    for (const ArmId &cloud : *clouds) {
        const auto resources = listResources(arm, cloud, task);
        if (!resources)
            return failure(resources.error());
        for (const auto &[resource, state] : *resources) {
            rows << QStringList{cloud.name, resource.name, resource.provider, resource.region, state, resource.id};
            Map reply = resourceReply(resource);
            reply.set("provisioningState", state);
            replies.emplace_back(reply);
        }
    }
    return Answer{alignedRows(rows), {{"resources", replies}}};
}

Map resourcePlanReply(const ResourcePlan &plan)
{
    List changes;
    for (const ArmChange &change : plan.changes) {
        changes.emplace_back(Map{{"changeType", change.type},
                                 {"resourceId", change.resourceId},
                                 {"meaning", change.meaning()},
                                 {"details", Value::listOf(change.details)}});
    }
    List differences;
    for (const auto &[field, before, after] : plan.differences)
        differences.emplace_back(Map{{"field", field}, {"before", before}, {"after", after}});
    const Map resource = resourceReply(plan.resource);
    return {{"action", QStringList{"create", "none", "recreate"}[static_cast<int>(plan.action)]},
            {"cloudResourceId", resource["cloudResourceId"]},
            {"resource", resource},
            {"changes", changes},
            {"differences", differences},
            {"notes", Value::listOf(plan.notes)}};
}

Result<ResourcePlan> plannedResource(const Invocation &call, const ArmClient &arm, const Task &task)
{
    const bool writesValues = call.has("values") || call.has("project");
    return readResourceInCloud(call, arm, task)
        .and_then(
            [&](const CloudResource &resource) { return writesValues ? withClientId(arm, resource, task) : resource; })
        .and_then([&](const CloudResource &resource) { return planResource(arm, resource, task); });
}

/// Shows the plan, and refuses one that would have to recreate unless that is allowed.
Result<void> reviewResourcePlan(const Invocation &call, const ResourcePlan &plan, bool mayRecreate)
{
    call.console.showBeforeAsking(plan.summary() + u'\n' + plan.details());
    if (plan.action != ResourcePlan::Action::Recreate || mayRecreate)
        return {};
    return failure("immutable", plan.immutableError().message,
                   Tr::tr("To delete and recreate it, run resource create --recreate."));
}

Result<Answer> previewedResource(const Invocation &call, const ArmClient &arm, const Task &task)
{
    return plannedResource(call, arm, task).and_then([&](const ResourcePlan &plan) {
        return reviewResourcePlan(call, plan, false).map([&] {
            return Answer{Tr::tr("Nothing was changed."), resourcePlanReply(plan)};
        });
    });
}

Result<Answer> createdResource(const Invocation &call, const ArmClient &arm, const Task &task)
{
    Result<ResourcePlan> plan = plannedResource(call, arm, task);
    if (!plan)
        return failure(plan.error());
    const QString name = plan->resource.name;
    const Result<CloudResource> made =
        reviewResourcePlan(call, *plan, call.has("recreate"))
            .and_then([&] { return announceValuesEdit(call, Tr::tr("Its ID, provider and identity go into %1.")); })
            .and_then([&] {
                return plan->action == ResourcePlan::Action::NoChange ? Result<void>()
                       : plan->action == ResourcePlan::Action::Create
                           ? confirm(call, Tr::tr("Create %1?").arg(name))
                           : confirmByTyping(call, deletionWarning(name), name);
            })
            .and_then([&] { return applyResourcePlan(arm, *plan, task); });
    if (!made)
        return failure(made.error());
    const QString said = Tr::tr("%1 has the ID %2.").arg(name, made->id);
    if (const Result<void> carried = editValuesIfAny(call, [&](LayerEdit &edit) { assignImpliedValues(edit, *made); });
        !carried)
        return failure(carried.error().code, said + u' ' + carried.error().message, carried.error().hint);
    plan->resource = *made;
    return Answer{said, resourcePlanReply(*plan)};
}

/// The cloud and the resource's name, from a parameters file, the resource's ARM ID, or its name with --cloud.
Result<std::pair<ArmId, QString>> resourceToDelete(const Invocation &call, const ArmClient &arm, const Task &task)
{
    static const QRegularExpression form(R"(\A(?:(/subscriptions/.+)/cloudResources/)?([\w-]+)\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch named = form.match(call.operands.value(0, call.value("name")));
    if (!named.hasMatch() || named.captured() == u"-" || (call.operands.isEmpty() && call.has("project"))) {
        return readResourceInCloud(call, arm, task).and_then([](const CloudResource &resource) {
            return resource.cloud().map([&](const ArmId &cloud) { return std::pair(cloud, resource.name); });
        });
    }
    return namedInAzure(call, named.capturedLength(1) > 0 ? named.captured(1) : call.value("cloud"), ArmId::cloudType)
        .and_then([&](const ArmId &wanted) { return locate(arm, wanted, task); })
        .map([&](const ArmId &cloud) { return std::pair(cloud, named.captured(2)); });
}

Result<Answer> deletedResource(const Invocation &call, const ArmClient &arm, const Task &task)
{
    const auto chosen = resourceToDelete(call, arm, task);
    if (!chosen)
        return failure(chosen.error());
    const ArmId &cloud = chosen->first;
    const QString &name = chosen->second;
    const Result<bool> deleted =
        findResource(arm, cloud, name, task).and_then([&](const std::optional<LiveResource> &live) -> Result<bool> {
            if (!live)
                return false;
            call.console.showBeforeAsking(
                Tr::tr("%1 (%2) will be deleted from %3.").arg(name, live->resource.id, cloud.text()) + u'\n'
                + deletionWarning(name));
            return confirmByTyping(call, Tr::tr("Delete it?"), name).and_then([&] {
                return deleteResource(arm, cloud, name, task);
            });
        });
    return deleted.map([&](bool wasThere) {
        return Answer{
            (wasThere ? Tr::tr("%1 is deleted.") : Tr::tr("%1 does not exist, so there is nothing to delete."))
                .arg(name),
            {{"name", name}, {"deleted", wasThere}}};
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
        {"resource export", Tr::tr("Write a cloud resource's ARM template, parameters, Bicep or az commands."),
         "[FILE]", shared + exporting, exportCloudResource},
        {"resource list", Tr::tr("List the cloud resources in Azure."), "[FILE]", shared, inAzure(listedResources)},
        {"resource what-if", Tr::tr("Ask Azure what creating a cloud resource would do."), "[FILE]", changing,
         inAzure(previewedResource)},
        {"resource create", Tr::tr("Create a cloud resource, and put its ID into the last values file."), "[FILE]",
         changing + creating, inAzure(createdResource)},
        {"resource delete", Tr::tr("Delete a cloud resource."), "[FILE|NAME]", changing, inAzure(deletedResource)},
        gatewayCommand(changing),
        corsCommand(changing),
        verifyCommand(changing),
        jobCommand(changing)};
}

} // namespace pw::cli
