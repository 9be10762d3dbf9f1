#include "cli/ResourceSteps.h"

#include "base/Tr.h"
#include "cli/AzureOptions.h"
#include "cli/Inputs.h"
#include "cli/TargetOptions.h"
#include "operations/azure/Anyscale.h"
#include "operations/azure/BucketCors.h"
#include "operations/azure/GatewaySetup.h"
#include "operations/azure/Resources.h"
#include "operations/helm/OperatorHealth.h"
#include "project/Files.h"
#include "yaml/YamlWriter.h"

namespace pw::cli {
namespace {

/// For the commands that reach the cluster too.
std::function<Result<int>(const AzureCall &)> withTarget(Result<int> (*work)(const AzureCall &))
{
    return [work](const AzureCall &azure) {
        return withTargetOptions(azure.call, azure.environment).and_then([&](const Environment &aimed) {
            return work({azure.call, aimed, azure.arm, azure.task});
        });
    };
}

Result<CloudResource> resourceWithId(const AzureCall &azure)
{
    if (const QString id = azure.call.value("resource-id"); !id.isEmpty())
        return readResource(azure.call, azure.environment).map([&](const CloudResource &resource) {
            return resource.with(&CloudResource::id, id);
        });
    return azure.resourceInCloud().and_then([&](const CloudResource &resource) -> Result<CloudResource> {
        if (!resource.isInArm()) {
            const QString deployed = Values::read(azure.environment.values).get("global.cloudDeploymentId").display();
            return resource.id.isEmpty() ? resource.with(&CloudResource::id, deployed) : resource;
        }
        return findResource(azure.arm, *resource.cloud(), resource.name, azure.task)
            .map([&](const std::optional<LiveResource> &live) {
                return resource.with(&CloudResource::id, live ? live->resource.id : QString());
            });
    });
}

Result<int> gatewayAnswer(const AzureCall &azure)
{
    const Invocation &call = azure.call;
    const Result<CloudResource> resource = resourceWithId(azure);
    if (!resource)
        return failure(resource.error());
    GatewaySettings settings = GatewaySettings::of(azure.environment, *resource);
    settings.isInternal = call.has("internal");
    if (call.has("envoy-chart"))
        settings.chartVersion.clear();
    for (const auto &[option, member] : {std::pair("gateway", &GatewaySettings::name),
                                         {"namespace", &GatewaySettings::kubernetesNamespace},
                                         {"envoy-chart", &GatewaySettings::chart},
                                         {"envoy-version", &GatewaySettings::chartVersion}}) {
        if (call.has(option))
            settings.*member = call.value(option);
    }
    return openCluster(call, azure.environment.target).map([&](const KubeClient &kube) {
        return call.has("check") ? azure.run(ops::useGateway(kube, settings), {.onlyPlans = true})
                                 : azure.run(ops::installGateway(kube, settings));
    });
}

Result<int> corsAnswer(const AzureCall &azure)
{
    return readResource(azure.call, azure.environment).map([&](const CloudResource &resource) {
        return azure.run(ops::allowConsole(resource, azure.arm));
    });
}

Result<int> verifyAnswer(const AzureCall &azure)
{
    const Target &target = azure.environment.target;
    const Result<CloudResource> resource = azure.resourceInCloud();
    const Result<KubeClient> kube = resource.and_then([&](const auto &) { return openCluster(azure.call, target); });
    if (!kube)
        return failure(kube.error());
    if (azure.call.has("functional"))
        return azure.run(ops::launchWorkspace(*resource, *kube));
    return durationOf(azure.call, "timeout", std::chrono::minutes(2))
        .and_then([&](std::chrono::seconds patience) { return waitForOperator(*kube, target, patience, azure.task); })
        .and_then([&] {
            return verifyCloud(*resource, Verification::Static, kube->context(), target.kubernetesNamespace,
                               azure.task);
        })
        .map([&] {
            return azure.call.console.answer({{"passed", true}}, Tr::tr("%1 has passed.").arg(resource->name) + u'\n');
        });
}

/// Takes over the options that are for this resource: `NAME=value`, or with an empty `prefix` those for all.
Result<void> takeNodeOptions(const Invocation &call, const QString &prefix, JobResource &resource)
{
    for (const QString option : {"head-type", "worker-type", "min-workers", "max-workers"}) {
        for (const QString &given : call.values(option)) {
            const QString value = given.section(u'=', -1);
            if (given != prefix + value)
                continue;
            bool isRight = true;
            if (option.endsWith("-type"))
                (option == u"head-type" ? resource.headType : resource.workerType) = value;
            else
                (option == u"min-workers" ? resource.minWorkers : resource.maxWorkers) = value.toInt(&isRight);
            if (!isRight)
                return failure(usageError(Tr::tr("“%1” is not a count.").arg(value)));
        }
    }
    return {};
}

Result<void> chooseNodes(const Invocation &call, JobSpec &job)
{
    const QStringList names = QStringList{job.resources.front().name} + call.values("fall-back");
    for (const QString &given : call.values("head-type") + call.values("worker-type") + call.values("min-workers")
                                    + call.values("max-workers")) {
        if (given.contains(u'=') && !names.contains(given.section(u'=', 0, -2)))
            return failure(usageError(Tr::tr("“%1” is for no resource of the job.").arg(given),
                                      Tr::tr("Use one of: %1.").arg(names.join(", "))));
    }
    Result<void> done = takeNodeOptions(call, {}, job.resources.front());
    const std::optional<ProjectFile> file =
        names.size() > 1 ? readProjectFile(call).value_or(std::nullopt) : std::nullopt;
    const Environments environments = (file ? file->load().value_or(Project()) : Project()).environments();
    for (const QString &name : names.mid(1)) {
        job.resources.push_back(job.resources.front().movedTo(name, environments));
        if (!job.resources.back().types)
            Console::note(
                Tr::tr("note: %1")
                    .arg(Tr::tr("No environment is the cloud resource %1, so its nodes are not checked.").arg(name)));
    }
    for (JobResource &resource : job.resources)
        done = done.and_then([&] { return takeNodeOptions(call, resource.name + u'=', resource); });
    return done;
}

Result<int> jobAnswer(const AzureCall &azure)
{
    const Invocation &call = azure.call;
    const bool submits = call.has("submit");
    const QString file = call.value("out");
    if (submits && file.isEmpty())
        return failure(usageError(Tr::tr("--submit needs --out FILE.")));
    const Result<CloudResource> resource =
        submits || call.has("fall-back") ? azure.resourceInCloud() : readResource(call, azure.environment);
    const Result<Environment> input = resource.and_then(
        [&](const auto &) -> Result<Environment> { return call.has("chart") ? readInput(call) : azure.environment; });
    if (!input)
        return failure(input.error());
    const Analysis analysis(input->values);
    if (!analysis.isPreviewable())
        return failure(analysis.obstacles().front());
    JobSpec job = JobSpec::suggested(*resource, analysis.instanceTypes());
    job.entrypoint = call.has("entrypoint") ? call.value("entrypoint") : job.entrypoint;
    const Result<Value> document = chooseNodes(call, job).and_then([&] { return jobDocument(job); });
    if (!document)
        return failure(document.error());
    const QString text = toYaml(*document);
    return (file.isEmpty() ? Result<void>() : writeBytes(file, text.toUtf8())).map([&] {
        return submits ? azure.run(ops::submitJob(*resource, file)) : call.console.answer({{"job", *document}}, text);
    });
}

} // namespace

Command gatewayCommand(const Options &shared)
{
    const Options own{
        {"check", Tr::tr("Only check the hostnames and certificates of the gateway that is there.")},
        {"gateway", Tr::tr("The Gateway's name, if not the one in the values."), "NAME"},
        {"internal", Tr::tr("Give the load balancer a private address.")},
        {"resource-id", Tr::tr("The cldrsrc_ ID. Azure is asked otherwise, or outside Azure the values."), "ID"},
        {"envoy-chart", Tr::tr("Envoy Gateway's chart, such as a mirror's."), "REF"},
        {"envoy-version", Tr::tr("That chart's version."), "VERSION"}};
    return {"resource gateway", Tr::tr("Install the gateway, and put its address into the last values file."), "[FILE]",
            shared + targetOptions() + own, inAzure(withTarget(gatewayAnswer))};
}

Command corsCommand(const Options &shared)
{
    return {"resource cors", Tr::tr("Let Anyscale's console read the bucket, keeping its other rules."), "[FILE]",
            shared, inAzure(corsAnswer)};
}

Command verifyCommand(const Options &shared)
{
    const Options own{{"functional", Tr::tr("Also launch a real workspace.")}};
    return {"resource verify", Tr::tr("Check the operator's pods, and run anyscale cloud verify."), "[FILE]",
            shared + targetOptions() + own, inAzure(withTarget(verifyAnswer))};
}

Command jobCommand(const Options &shared)
{
    const Options own{{"fall-back", Tr::tr("Another resource to try, in this order."), "NAME"},
                      {"head-type", Tr::tr("The head node's instance type."), "[RESOURCE=]NAME"},
                      {"worker-type", Tr::tr("The workers' instance type."), "[RESOURCE=]NAME"},
                      {"min-workers", Tr::tr("The workers that the job needs to start."), "[RESOURCE=]N"},
                      {"max-workers", Tr::tr("The workers that it may grow to."), "[RESOURCE=]N"},
                      {"entrypoint", Tr::tr("What the job runs."), "COMMAND"},
                      {"out", Tr::tr("Write the job to this file."), "FILE"},
                      {"submit", Tr::tr("Submit it through the anyscale program.")}};
    return {"resource job", Tr::tr("Write a job.yaml that runs on a cloud resource."), "[FILE]", shared + own,
            inAzure(jobAnswer)};
}

} // namespace pw::cli
