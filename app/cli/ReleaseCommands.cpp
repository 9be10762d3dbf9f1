#include "cli/ReleaseCommands.h"
#include "base/Tr.h"
#include "cli/Confirm.h"
#include "cli/ExtensionCommands.h"
#include "cli/Inputs.h"
#include "cli/TargetOptions.h"
#include "operations/helm/Apply.h"
#include "operations/helm/PlanFile.h"

namespace pw::cli {
namespace {

PlanOptions planOptionsOf(const Invocation &call)
{

    return {call.console.showsSecrets, call.has("ignore-owner"), call.has("server-dry-run")};
}

/// What `plan` and `deploy` are asked for. It is read before any server is contacted.
struct Request {
    Environment input;
    QString chartVersion;
    std::optional<PlanFile> saved;
};

Result<Request> readRequest(const Invocation &call, const Target &target, const std::optional<PlanFile> &saved)
{
    Result<Environment> input = readValuesToDeploy(call, saved);
    if (!input)
        return failure(input.error());
    input->target = target;
    Request request{*input, call.value("chart-version"), saved};
    if (request.chartVersion.isEmpty())
        request.chartVersion = saved                 ? saved->chartVersion
                               : input->values.chart ? input->values.chart->text()
                                                     : QString();
    if (target.chart.isEmpty() && request.chartVersion.isEmpty())
        return failure(usageError(Tr::tr("No chart is named, and a deployment never assumes one."),
                                  Tr::tr("Add --chart PATH|REF or --chart-version VERSION.")));
    return request;
}

Result<Plan> freshPlan(const Invocation &call, const KubeClient &kube, const Request &request, const Task &task)
{
    return planDeploy(kube, request.input, planOptionsOf(call), task, request.chartVersion)
        .and_then([&](const Plan &plan) {
            return (request.saved ? request.saved->checkMatches(plan) : Result<void>()).map([&] { return plan; });
        });
}

Result<Plan> directPlan(const Invocation &call, const KubeClient &kube, const Request &request, const Task &task)
{
    const Target &target = request.input.target;
    const Result<Environment> input =
        target.chart.isEmpty()
            ? request.input
            : Chart::fetch(target.chart, request.chartVersion, task).and_then([&](const Chart &chart) {
                  return chart.renderInto(request.input, task);
              });
    return input.and_then([&](const Environment &read) {
        return planConfigMapUpdate(kube, Analysis(read.values), target, planOptionsOf(call), task);
    });
}

int showAndApply(const Invocation &call, const KubeClient &kube, const Result<Plan> &plan, const Task &task)
{
    const Result<std::chrono::seconds> timeout = durationOf(call, "timeout", ApplyOptions().timeout);
    if (!plan || !timeout)
        return call.console.fail(plan ? timeout.error() : plan.error());
    call.console.wantsJson() ? Console::note(plan->text().trimmed()) : Console::print(plan->text());
    Map reply = plan->reply();
    const Result<int> revision =
        plan->checkPassed()
            .and_then([&] { return plan->changesNothing ? Result<void>() : confirm(call, plan->verb() + u'?'); })
            .and_then([&] {
                return applyPlan(kube, *plan, {!call.has("no-wait"), *timeout}, task);
            });
    if (!revision)
        return call.console.fail(revision.error(), reply);
    reply.set("revision", *revision);
    if (call.console.wantsJson())
        Console::printJson(reply);
    else if (!plan->changesNothing)
        Console::print((*revision > 0 ? Tr::tr("Done. The release is at revision %1.").arg(*revision) : Tr::tr("Done."))
                       + u'\n');
    return Done;
}

Result<Plan> strictly(const Invocation &call, const Plan &plan)
{
    if (call.has("strict") && !plan.findings.empty())
        return failure("findings",
                       Tr::tr("--strict refuses values with findings. %1").arg(plan.findings.front().message), {},
                       plan.findings.front().origin);
    return plan;
}

int showAndSave(const Invocation &call, const Result<Plan> &made, const ValuesInput &values)
{
    if (!made)
        return call.console.fail(made.error());
    const Plan &plan = *made;
    const Result<void> usable =
        plan.checkPassed().and_then([&] { return strictly(call, plan); }).and_then([&](const Plan &) {
            return call.has("out") ? PlanFile::of(plan, values).write(call.value("out")) : Result<void>();
        });
    if (!call.console.wantsJson())
        Console::print(plan.text());
    if (!usable)
        return call.console.fail(usable.error(), plan.reply());
    if (call.console.wantsJson())
        Console::printJson(plan.reply());
    return Done;
}

int planOrDeploy(const QString &command, const Invocation &call)
{
    std::optional<PlanFile> saved;
    if (call.has("plan")) {
        if (call.has("configmaps-only"))
            return call.console.fail(
                usageError(Tr::tr("A saved plan is for Helm, so it does not go with --configmaps-only.")));
        const Result<PlanFile> file = PlanFile::read(call.value("plan"));
        if (!file)
            return call.console.fail(file.error());
        saved = *file;
    }
    const Result<Target> target = readTarget(call, saved ? saved->target : Target());
    if (target && target->kind == Target::Kind::AksExtension)
        return runOnExtension(command, call, *target, saved);
    const Result<Request> request =
        target.and_then([&](const Target &named) { return readRequest(call, named, saved); });
    if (!request)
        return call.console.fail(request.error());
    return withCluster(call, target, [&](const KubeClient &kube, const Target &, const Task &task) {
        if (command == u"plan")
            return showAndSave(call, freshPlan(call, kube, *request, task), request->input.values);
        const Result<Plan> plan = call.has("configmaps-only") ? directPlan(call, kube, *request, task)
                                                              : freshPlan(call, kube, *request, task);
        return showAndApply(call, kube, plan.and_then([&](const Plan &made) { return strictly(call, made); }), task);
    });
}

int rollback(const Invocation &call)
{
    bool isNumber = true;
    const int revision = call.operands.isEmpty() ? 0 : call.operands.first().toInt(&isNumber);
    if (!isNumber || revision < 0)
        return call.console.fail(usageError(Tr::tr("“%1” is not a revision.").arg(call.operands.first()),
                                            Tr::tr("podwright-cli history lists them.")));
    return withCluster(call, readTarget(call), [&](const KubeClient &kube, const Target &target, const Task &task) {
        return showAndApply(call, kube, planRollback(kube, target, revision, planOptionsOf(call), task), task);
    });
}

int uninstall(const Invocation &call)
{
    const Result<Target> named = readTarget(call);
    if (named && named->kind == Target::Kind::AksExtension)
        return runOnExtension("uninstall", call, *named);
    return withCluster(call, named, [&](const KubeClient &kube, const Target &target, const Task &task) {
        return showAndApply(call, kube, planUninstall(kube, target, planOptionsOf(call), task), task);
    });
}

} // namespace

Commands releaseCommands()
{
    const Options common =
        inputOptions() + targetOptions()
        + Options{{"ignore-owner", Tr::tr("Go on although Flux, Argo CD or the AKS extension manages the release.")}};
    const Options planning =
        extensionOptions()
        + Options{
            nodesOption(),
            {"strict", Tr::tr("Refuse values that have errors or warnings.")},
            {"server-dry-run", Tr::tr("Also send the previewed pods and ingresses to the cluster as a dry run.")}};
    const Options applying{yesOption(),
                           {"no-wait", Tr::tr("Do not wait until the operator is Ready.")},
                           {"timeout", Tr::tr("How long to wait. 5m otherwise."), "DURATION"}};
    Commands commands{
        {"plan",
         Tr::tr("Show what a deploy would change: values, manifests and pods."),
         {},
         common + planning + Options{{"out", Tr::tr("Save the plan for deploy --plan."), "FILE"}},
         [](const Invocation &call) { return planOrDeploy("plan", call); }},
        {"deploy",
         Tr::tr("Install or upgrade the operator, after showing the plan."),
         {},
         common + planning + applying
             + Options{{"plan", Tr::tr("Apply this saved plan, unless it is stale."), "FILE"},
                       {"configmaps-only",
                        Tr::tr("Write the two ConfigMaps directly. The next deploy replaces that.")}},
         [](const Invocation &call) { return planOrDeploy("deploy", call); }},
        {"rollback", Tr::tr("Go back to an earlier revision, the previous one by default."), "[REVISION]",
         common + applying, rollback},
        {"uninstall", Tr::tr("Remove the operator's release."), {}, common + applying + extensionOptions(), uninstall}};
    for (const auto group : {inspectCommands, choreCommands})
        std::ranges::move(group(), std::back_inserter(commands));
    return commands;
}

} // namespace pw::cli
