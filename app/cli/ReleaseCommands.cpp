#include "cli/ReleaseCommands.h"
#include "base/Tr.h"
#include "cli/Confirm.h"
#include "cli/ExtensionCommands.h"
#include "cli/Inputs.h"
#include "cli/TargetOptions.h"
#include "operations/helm/ReleaseOperations.h"

namespace pw::cli {
namespace {

ReleaseOptions releaseOptionsOf(const Invocation &call, const Environment &environment)
{
    return {.showsSecrets = call.console.showsSecrets,
            .ignoresOwner = call.has("ignore-owner"),
            .sendsDryRun = call.has("server-dry-run"),
            .isStrict = call.has("strict"),
            .replacesCloudResource = mayReplaceCloudResource(call, environment),
            .chartVersion = call.given("chart-version")};
}

int planOrDeploy(const Invocation &call, OperationRun how)
{
    if (call.has("plan")) {
        if (call.has("configmaps-only"))
            return call.console.fail(
                usageError(Tr::tr("A saved plan is for Helm, so it does not go with --configmaps-only.")));
        const Result<PlanFile> file = PlanFile::read(call.value("plan"));
        if (!file)
            return call.console.fail(file.error());
        how.saved = *file;
    }
    const Result<Environment> environment = readEnvironment(call, how.saved);
    if (!environment)
        return call.console.fail(environment.error());
    if (environment->target.kind == Target::Kind::AksExtension)
        return deployExtension(call, *environment, how);

    ReleaseOptions options = releaseOptionsOf(call, *environment);
    if (options.chartVersion.isEmpty() && how.saved)
        options.chartVersion = how.saved->chartVersion;
    if (environment->target.chart.isEmpty() && options.chartVersion.isEmpty() && !environment->values.namedChart())
        return call.console.fail(usageError(Tr::tr("No chart is named, and a deployment never assumes one."),
                                            Tr::tr("Add --chart PATH|REF or --chart-version VERSION.")));
    how.failsWithProposal = true;
    return inCluster(call, environment, [&](const KubeClient &kube, const Environment &aimed, const Task &task) {
        const auto make = call.has("configmaps-only") ? ops::updateConfigMaps : ops::deploy;
        return how.run(call, make(kube, options), aimed, task);
    });
}

int rollback(const Invocation &call)
{
    bool isNumber = true;
    const int revision = call.operands.isEmpty() ? 0 : call.operands.first().toInt(&isNumber);
    if (!isNumber || revision < 0)
        return call.console.fail(usageError(Tr::tr("“%1” is not a revision.").arg(call.operands.first()),
                                            Tr::tr("podwright-cli history lists them.")));
    return inCluster(
        call, readWithoutValues(call), [&](const KubeClient &kube, const Environment &aimed, const Task &task) {
            const OperationRun how{.failsWithProposal = true};
            return how.run(call, ops::rollBack(kube, releaseOptionsOf(call, aimed), revision), aimed, task);
        });
}

int uninstall(const Invocation &call)
{
    const Result<Environment> environment = readWithoutValues(call);
    if (environment && environment->target.kind == Target::Kind::AksExtension)
        return removeExtension(call, *environment);
    return inCluster(call, environment, [&](const KubeClient &kube, const Environment &aimed, const Task &task) {
        const OperationRun how{.failsWithProposal = true};
        return how.run(call, ops::uninstall(kube, releaseOptionsOf(call, aimed)), aimed, task);
    });
}

} // namespace

Commands releaseCommands()
{
    const Options common =
        inputOptions() + targetOptions()
        + Options{{"ignore-owner", Tr::tr("Go on although Flux, Argo CD or the AKS extension manages the release.")}};
    const Option replacing{"replace-cloud-resource", Tr::tr("Allow the provider or the cloud resource ID to change.")};
    const Options planning =
        extensionOptions()
        + Options{
            replacing,
            nodesOption(),
            {"strict", Tr::tr("Stop on errors or warnings in the values, and on a pod that the cluster would refuse.")},
            {"server-dry-run", Tr::tr("Also send the previewed pods and ingresses to the cluster as a dry run.")}};
    const Options applying{yesOption(),
                           {"no-wait", Tr::tr("Do not wait until the operator is Ready.")},
                           {"timeout", Tr::tr("How long to wait. 5m otherwise."), "DURATION"}};
    Commands commands{
        {"plan",
         Tr::tr("Show what a deploy would change: values, manifests and pods."),
         {},
         common + planning + Options{{"out", Tr::tr("Save the plan for deploy --plan."), "FILE"}},
         [](const Invocation &call) { return planOrDeploy(call, {.onlyPlans = true}); }},
        {"deploy",
         Tr::tr("Install or upgrade the operator, after showing the plan."),
         {},
         common + planning + applying
             + Options{{"plan", Tr::tr("Apply this saved plan, unless it is stale."), "FILE"},
                       {"configmaps-only",
                        Tr::tr("Write the two ConfigMaps directly. The next deploy replaces that.")}},
         [](const Invocation &call) { return planOrDeploy(call, {}); }},
        {"rollback", Tr::tr("Go back to an earlier revision, the previous one by default."), "[REVISION]",
         common + applying + Options{replacing}, rollback},
        {"uninstall", Tr::tr("Remove the operator's release."), {}, common + applying + extensionOptions(), uninstall}};
    for (const auto group : {inspectCommands, doctorCommands, diffCommands, choreCommands, aksPoolCommands})
        std::ranges::move(group(), std::back_inserter(commands));
    return commands;
}

} // namespace pw::cli
