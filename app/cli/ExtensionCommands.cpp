#include "cli/ExtensionCommands.h"

#include "base/Tr.h"
#include "cli/AzureOptions.h"
#include "cli/Inputs.h"
#include "operations/azure/Directory.h"
#include "operations/azure/ExtensionRelease.h"
#include "operations/helm/PlanFile.h"
#include "project/replies/Replies.h"

namespace pw::cli {
namespace {

Map extensionReply(const ArmId &cluster, const std::optional<Extension> &extension)
{
    Map reply{{"target", "aks-extension"}, {"aksCluster", cluster.text()}, {"installed", extension.has_value()}};
    if (extension) {
        reply.set("provisioningState", extension->state);
        reply.set("version", extension->version);
        reply.set("namespace", extension->kubernetesNamespace);
        reply.set("messages", Value::listOf(extension->messages));
    }
    return reply;
}

/// The extension's chart is named by its release train and version.
PlanFile savedExtensionPlan(const ExtensionPlan &plan, const Analysis &analysis)
{
    Plan ofValues;
    ofValues.after.values = analysis.values().user;
    PlanFile file = PlanFile::of(ofValues, analysis.input());
    file.target = {
        .kind = Target::Kind::AksExtension, .chart = plan.spec.releaseTrain, .aksCluster = plan.cluster.text()};
    file.chartVersion = plan.spec.version.isEmpty() ? "auto" : plan.spec.version;
    file.fingerprint = plan.fingerprint();
    return file;
}

Result<Answer> planOrDeployExtension(bool deploys, const Invocation &call, const std::optional<PlanFile> &saved,
                                     const ArmId &cluster, const ArmClient &arm, const Task &task)
{
    const Result<Environment> input = readValuesToDeploy(call, saved);
    if (!input)
        return failure(input.error());
    if (input->values.layers.empty() && input->values.flags.empty())
        return failure(
            usageError(Tr::tr("There are no values to deploy."), Tr::tr("Name a values file with -f FILE.")));
    const Analysis analysis(input->values);
    const ExtensionOptions options{saved ? saved->chartVersion : call.value("extension-version"),
                                   saved ? saved->target.chart : call.value("release-train"), call.has("resend"),
                                   call.has("strict")};
    const Result<ExtensionPlan> plan = planExtension(arm, cluster, *input, options, task);
    if (!plan)
        return failure(plan.error());
    if (saved && saved->fingerprint != plan->fingerprint())
        return failure("stale-plan", Tr::tr("The values or the extension are not those that the plan was made for."),
                       Tr::tr("Make a new plan."));
    const auto answerWith = [&](const QString &text, const std::optional<Extension> &extension) {
        Map reply = chartReply(analysis);
        reply.setAll(extensionReply(cluster, extension));
        reply.set("changed", plan->hasChanges);
        reply.set("diff", plan->details());
        return Answer{text, reply};
    };
    const QString shown = plan->summary() + u'\n' + plan->details();
    if (!deploys) {
        const QString file = call.given("out");
        return (file.isEmpty() ? Result<void>() : savedExtensionPlan(*plan, analysis).write(file)).map([&] {
            return answerWith(shown, plan->present);
        });
    }
    call.console.showBeforeAsking(shown);
    return (plan->hasChanges ? confirm(call, Tr::tr("Deploy to %1?").arg(cluster.name)) : Result<void>())
        .and_then([&] { return applyExtension(arm, *plan, task, !call.has("no-wait")); })
        .map([&](const Extension &after) { return answerWith(extensionStatus(after, cluster), after); });
}

Result<Answer> extensionAnswer(const QString &command, const Invocation &call, const Target &target,
                               const std::optional<PlanFile> &saved, const ArmClient &arm, const Task &task)
{
    const QString named = call.has("aks-cluster") ? call.value("aks-cluster") : target.aksCluster;
    if (named.isEmpty())
        return failure(
            usageError(Tr::tr("No AKS cluster is named."), Tr::tr("Give its ARM ID or its name with --aks-cluster.")));
    const Result<ArmId> cluster = namedInAzure(call, named, ArmId::clusterType).and_then([&](const ArmId &wanted) {
        return locate(arm, wanted, task);
    });
    if (!cluster)
        return failure(cluster.error());
    if (command == u"plan" || command == u"deploy")
        return planOrDeployExtension(command == u"deploy", call, saved, *cluster, arm, task);
    return findExtension(arm, *cluster, task).and_then([&](const std::optional<Extension> &present) -> Result<Answer> {
        const QString status = extensionStatus(present, *cluster);
        if (command == u"status" && (!present || ArmClient::isFailure(present->state)))
            return failure(present ? "azure" : "not-found", status);
        if (command == u"status" || !present)
            return Answer{status, extensionReply(*cluster, present)};
        call.console.showBeforeAsking(status);
        return confirmByTyping(call, Tr::tr("Remove the operator? Its workloads stop being managed."), cluster->name)
            .and_then([&] { return removeExtension(arm, *cluster, task); })
            .map([&](bool) {
                return Answer{extensionStatus({}, *cluster), extensionReply(*cluster, {})};
            });
    });
}

} // namespace

Options extensionOptions()
{
    const Options own{
        {{"aks-cluster", "cluster", "cluster-name"},
         Tr::tr("For the AKS extension: the cluster's ARM ID, or its name."),
         "ID"},
        {"extension-version", Tr::tr("Pin the extension to this version, or auto."), "VERSION"},
        {"release-train", Tr::tr("The extension's release train. stable at first."), "NAME"},
        {"resend", Tr::tr("Update the extension although no change can be seen, as after removing a secret.")}};
    return own + azureOptions();
}

int runOnExtension(const QString &command, const Invocation &call, const Target &target,
                   const std::optional<PlanFile> &saved)
{
    return inAzure([&](const Invocation &, const ArmClient &arm, const Task &task) {
        return extensionAnswer(command, call, target, saved, arm, task);
    })(call);
}

} // namespace pw::cli
