#include "cli/SetupCommands.h"

#include "base/Tr.h"
#include "cli/AzureOptions.h"
#include "cli/Inputs.h"
#include "cli/TargetOptions.h"
#include "operations/azure/Anyscale.h"
#include "operations/azure/BucketCors.h"
#include "operations/azure/GatewaySetup.h"
#include "operations/azure/ImpliedValues.h"
#include "operations/azure/Resources.h"
#include "operations/helm/OperatorHealth.h"
#include "project/Files.h"
#include "project/replies/Replies.h"
#include "yaml/YamlWriter.h"

namespace pw::cli {
namespace {

Result<GatewaySettings> gatewaySettingsOf(const Invocation &call, const Target &target, const ArmClient &arm,
                                          const Task &task)
{
    Result<CloudResource> resource =
        call.has("resource-id") ? readResource(call) : readResourceInCloud(call, arm, task);
    if (!resource)
        return failure(resource.error());
    GatewaySettings settings{resource->provider, call.value("resource-id"), target.kubernetesNamespace,
                             call.value("gateway")};
    settings.isInternal = call.has("internal");
    if (call.has("envoy-chart")) {
        settings.chart = call.value("envoy-chart");
        settings.chartVersion.clear();
    }
    if (call.has("envoy-version"))
        settings.chartVersion = call.value("envoy-version");
    if (!settings.resourceId.isEmpty())
        return settings;
    return findResource(arm, *resource->cloud(), resource->name, task)
        .map([&](const std::optional<LiveResource> &live) {
            settings.resourceId = live ? live->resource.id : QString();
            return settings;
        });
}

Result<Answer> gatewayAnswer(const Invocation &call, const ArmClient &arm, const Task &task)
{
    const Result<Target> target = readTarget(call);
    const Result<GatewaySettings> settings =
        target.and_then([&](const Target &read) { return gatewaySettingsOf(call, read, arm, task); });
    const Result<KubeClient> kube = settings.and_then([&](const auto &) { return openCluster(call, *target); });
    const Result<GatewayState> state =
        kube.and_then([&](const KubeClient &client) { return inspectGateway(client, *settings, task); });
    if (!state)
        return failure(state.error());
    if (call.has("check")) {
        if (!state->isUsable())
            return failure("gateway", state->summary());
        return Answer{state->summary(), {{"address", state->address}, {"findings", findingsReply(state->problems)}}};
    }
    call.console.showBeforeAsking(state->summary() + u'\n' + state->diff);
    return announceValuesEdit(call, Tr::tr("The gateway's name and address go into %1."))
        .and_then([&] {
            return state->diff.isEmpty() ? Result<void>()
                                         : confirm(call, Tr::tr("Apply this to %1?").arg(kube->context().name));
        })
        .and_then([&] { return durationOf(call, "timeout", std::chrono::minutes(10)); })
        .and_then([&](std::chrono::seconds patience) { return installGateway(*kube, *settings, task, patience); })
        .and_then([&](const QString &address) {
            return editValuesIfAny(call, [&](LayerEdit &edit) { assignAll(edit, gatewayValues(*settings, address)); })
                .map([&] {
                    return Answer{Tr::tr("The gateway has the address %1.").arg(address), {{"address", address}}};
                });
        });
}

Result<Answer> corsAnswer(const Invocation &call, const ArmClient & /*arm*/, const Task &task)
{
    const Result<CorsPlan> plan =
        readResource(call).and_then([&](const CloudResource &resource) { return planCors(resource, task); });
    if (!plan)
        return failure(plan.error());
    const Map json{{"changed", plan->hasChanges()}, {"rules", plan->after}};
    if (!plan->hasChanges())
        return Answer{plan->summary(), json};
    call.console.showBeforeAsking(plan->summary() + u'\n' + plan->diff());
    return confirm(call, Tr::tr("Write these rules?")).and_then([&] { return applyCors(*plan, task); }).map([&] {
        return Answer{Tr::tr("The rules are written. Reload the console with a hard refresh."), json};
    });
}

Result<Answer> verifyAnswer(const Invocation &call, const ArmClient &arm, const Task &task)
{
    const Result<CloudResource> resource = readResourceInCloud(call, arm, task);
    const Result<Target> target = resource.and_then([&](const auto &) { return readTarget(call); });
    const Result<KubeClient> kube = target.and_then([&](const Target &read) { return openCluster(call, read); });
    const bool launches = call.has("functional");
    return kube
        .and_then([&](const auto &) {
            return launches ? confirm(call, Tr::tr("This launches a real workspace. Go ahead?")) : Result<void>();
        })
        .and_then([&] { return durationOf(call, "timeout", std::chrono::minutes(2)); })
        .and_then([&](std::chrono::seconds patience) { return waitForOperator(*kube, *target, patience, task); })
        .and_then([&] { return verifyCloud(*resource, Verification::Static, kube->context(), task); })
        .and_then([&] {
            return launches ? verifyCloud(*resource, Verification::Functional, kube->context(), task) : Result<void>();
        })
        .map([&] {
            return Answer{Tr::tr("%1 has passed.").arg(resource->name), {{"passed", true}}};
        });
}

Result<Answer> jobAnswer(const Invocation &call, const ArmClient &arm, const Task &task)
{
    const bool submits = call.has("submit");
    const QString file = call.value("out");
    if (submits && file.isEmpty())
        return failure(usageError(Tr::tr("--submit needs --out FILE.")));
    const Result<CloudResource> resource =
        submits || call.has("fall-back") ? readResourceInCloud(call, arm, task) : readResource(call);
    const Result<Environment> input = resource.and_then([&](const auto &) { return readInput(call); });
    if (!input)
        return failure(input.error());
    const Analysis analysis(input->values);
    if (!analysis.isPreviewable())
        return failure(analysis.obstacles().front());
    JobSpec job = JobSpec::suggested(*resource, analysis.instanceTypes());
    job.resources << call.values("fall-back");
    for (const auto &[option, member] : {std::pair("head-type", &JobSpec::headType),
                                         {"worker-type", &JobSpec::workerType},
                                         {"entrypoint", &JobSpec::entrypoint}})
        job.*member = call.has(option) ? call.value(option) : job.*member;
    const Result<Value> document = jobDocument(job, analysis.instanceTypes());
    if (!document)
        return failure(document.error());
    Answer answer{toYaml(*document), {{"job", *document}}};
    if (const Result<void> saved = file.isEmpty() ? Result<void>() : writeBytes(file, answer.text.toUtf8());
        !saved || !submits)
        return saved.map([&] { return answer; });
    call.console.showBeforeAsking(answer.text);
    return confirm(call, Tr::tr("Submit this job, with the files in its folder?"))
        .and_then([&] { return submitJob(resource->cloudId, file, task); })
        .map([&](const QString &id) {
            answer.json.set("jobId", id);
            return Answer{Tr::tr("The job is submitted.") + u' ' + id, answer.json};
        });
}

} // namespace

Command gatewayCommand(const Options &shared)
{
    const Options own{{"check", Tr::tr("Only check the hostnames and certificates of the gateway that is there.")},
                      {"gateway", Tr::tr("The Gateway's name."), "NAME", GatewaySettings().name},
                      {"internal", Tr::tr("Give the load balancer a private address.")},
                      {"resource-id", Tr::tr("The cldrsrc_ ID. Azure is asked otherwise."), "ID"},
                      {"envoy-chart", Tr::tr("Envoy Gateway's chart, such as a mirror's."), "REF"},
                      {"envoy-version", Tr::tr("That chart's version."), "VERSION"}};
    return {"resource gateway", Tr::tr("Install the gateway, and put its address into the last values file."), "[FILE]",
            shared + targetOptions() + own, inAzure(gatewayAnswer)};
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
            shared + targetOptions() + own, inAzure(verifyAnswer)};
}

Command jobCommand(const Options &shared)
{
    const Options own{{"fall-back", Tr::tr("Another resource to try, in this order."), "NAME"},
                      {"head-type", Tr::tr("The head node's instance type."), "NAME"},
                      {"worker-type", Tr::tr("The workers' instance type."), "NAME"},
                      {"entrypoint", Tr::tr("What the job runs."), "COMMAND"},
                      {"out", Tr::tr("Write the job to this file."), "FILE"},
                      {"submit", Tr::tr("Submit it through the anyscale program.")}};
    return {"resource job", Tr::tr("Write a job.yaml that runs on a cloud resource."), "[FILE]", shared + own,
            inAzure(jobAnswer)};
}

} // namespace pw::cli
