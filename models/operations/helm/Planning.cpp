#include "base/Json.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/patches/Annotations.h"
#include "checks/Checks.h"
#include "operations/helm/Drift.h"
#include "operations/helm/Plan.h"
#include "yaml/YamlWriter.h"

namespace pw {
namespace {

Result<Plan> startPlan(Plan::Action action, const KubeClient &kube, const Target &target, const PlanOptions &options,
                       const Task &task)
{
    task.step(Tr::tr("Reading the release…"));
    return Installation::read(kube, target, task).and_then([&](const Installation &before) -> Result<Plan> {
        if (before.owner.isEmpty() || options.ignoresOwner)
            return Plan{action, before};
        return failure(
            "release-owned",
            Tr::tr("The release is managed by: %1. It would undo a change made with Helm.").arg(before.owner),
            before.owner == Installation::aksExtension
                ? Tr::tr("Deploy to the AKS extension instead (--target aks-extension).")
                : Tr::tr("Export the values and commit them to its repository, or suspend it and use --ignore-owner."));
    });
}

Result<void> warnOfTypesInUse(Plan &plan, const KubeClient &kube, const OperatorConfig &config, const Task &task)
{
    QStringList removed = plan.before.live.instanceTypes.map().keys();
    removed.removeIf([&](const QString &name) { return !config.instanceTypes[name].isNil(); });
    if (removed.isEmpty())
        return {};
    const Result<List> pods = workloadPods(kube, plan.before.target, plan.before.deployed().values, task);
    if (!pods && pods.error().code != u"forbidden")
        return failure(pods.error());
    if (!pods)
        plan.warnings
            << Tr::tr("Instance types are removed, and you may not list pods to see whether they are in use: %1.")
                   .arg(removed.join(", "));
    for (const QString &name : pods ? removed : QStringList()) {
        const auto count = std::ranges::count_if(
            *pods, [&](const Value &pod) { return pod["metadata"]["annotations"][annotations::instanceType] == name; });
        if (count > 0)
            plan.warnings << Tr::tr("The instance type %1 is removed, but is in use by %n pod(s). Their clusters "
                                    "cannot grow or replace a pod.",
                                    nullptr, static_cast<int>(count))
                                 .arg(name);
    }
    return {};
}

/// Adopted patches are kept although the chart may put them in another place.
bool keepsPatchEdits(const Installation &installation, const OperatorConfig &planned)
{
    const Value released = OperatorConfig::among(installation.deployed().manifests).patches;
    const Value &live = installation.live.patches;
    List edited = itemsNotIn(live, released);
    std::ranges::copy(itemsNotIn(released, live), std::back_inserter(edited));
    return !edited.empty() && std::ranges::all_of(edited, [&](const Value &entry) {
        return planned.patches.holds(entry) == live.holds(entry);
    });
}

/// Fills in all that follows from `before` and `after`.
Result<Plan> compared(Plan plan, const KubeClient &kube, const PlanOptions &options, const Task &task)
{
    const Redactor redactor = options.showsSecrets ? Redactor::revealing() : plan.redactor();
    const Installation &before = plan.before;
    const OperatorConfig config = OperatorConfig::among(plan.after.manifests);
    const bool isDirect = plan.action == Plan::Action::UpdateConfigMaps;
    plan.valuesDiff = valueDiff(before.deployed().values, plan.after.values, redactor);
    plan.manifests = isDirect ? configDifferences(before.live, config, redactor)
                              : manifestDifferences(before.deployed().manifests, plan.after.manifests, redactor);
    plan.results =
        resultDifferences(*analysisOf(before.deployed(), before.live), *analysisOf(plan.after, config), redactor);

    const Differences undone = configDifferences(before.live, config, redactor);
    for (const Difference &edit : plan.action == Plan::Action::Uninstall ? Differences() : driftOf(before, redactor)) {
        if (std::ranges::count(undone, edit.subject, &Difference::subject) > 0
            && !(edit.subject == u"patches" && keepsPatchEdits(before, config)))
            plan.warnings << Tr::tr("An edit made directly in the ConfigMap will be overwritten (%1). To keep it, "
                                    "adopt this drift into the values first.")
                                 .arg(edit.title());
    }
    const bool isSettled = before.exists() && before.history.back().status == u"deployed"
                           && before.deployed().chartVersion == plan.after.chartVersion;
    plan.changesNothing = undone.empty()
                          && (isDirect
                              || (plan.action == Plan::Action::Upgrade && isSettled && plan.valuesDiff.isEmpty()
                                  && plan.manifests.empty()));
    return warnOfTypesInUse(plan, kube, config, task).map([&] { return plan; });
}

/// What Helm would apply, rendered with the real cluster's capabilities.
Result<List> dryRunManifests(const KubeClient &kube, const Plan &plan, const Chart &chart, const Task &task)
{
    task.step(Tr::tr("Rendering the chart…"));
    const Target &target = plan.before.target;
    const char *dryRun = chart.helm().version() >= QVersionNumber(3, 13) ? "--dry-run=server" : "--dry-run";
    ProgramCall call = chart.helm().call(
        kube.context(), target.kubernetesNamespace,
        {"upgrade", "--install", target.release, chart.path(), "--reset-values", dryRun, "--output=json"});
    call.isLogged = false;
    call.timeout = std::chrono::minutes(2);
    return outputOf(withValues(call, plan.after.values), task.hiding(plan.redactor()))
        .and_then([](const QByteArray &output) {
            return parseManifests(parseJson(output.mid(output.indexOf('{'))).value_or(Value())["manifest"].string());
        });
}

Result<Plan> checked(Plan plan, const KubeClient &kube, const Environment &environment, const PlanOptions &options,
                     const Task &task)
{
    const Analysis analysis(environment.values);
    if (!analysis.obstacles().empty())
        return failure(analysis.obstacles().front());
    plan.findings = runChecks(analysis, environment.surroundings());
    std::erase_if(plan.findings, [](const Finding &finding) { return finding.severity == Severity::Info; });
    for (Finding &finding : plan.findings)
        finding.message = plan.redactor().masked(finding.message);
    if (const int errors = countOf(plan.findings, Severity::Error); errors > 0)
        plan.warnings << Tr::tr("The values have %n error(s). Helm accepts them, but workloads will fail.", nullptr,
                                errors);
    const auto keep = [&plan](const Verdicts &verdicts) {
        std::ranges::copy(verdicts, std::back_inserter(plan.preflight));
    };
    return preflight(kube, plan.before, analysis, plan.after.manifests, task)
        .map(keep)
        .and_then([&] {
            return options.sendsDryRun ? dryRunPreviews(kube, plan.before.target.kubernetesNamespace, analysis, task)
                                       : Verdicts();
        })
        .map(keep)
        .and_then([&] { return compared(plan, kube, options, task); });
}

} // namespace

Result<Plan> planDeploy(const KubeClient &kube, const Environment &input, const PlanOptions &options, const Task &task,
                        const QString &chartVersion)
{
    const Values values = Values::read(input.values);
    if (!values.errors.empty())
        return failure(values.errors.front());
    const Result<Chart> fetched =
        Chart::fetch(chartReferenceOf(input.target),
                     chartVersion.isEmpty() && input.values.chart ? input.values.chart->text() : chartVersion, task);
    if (!fetched)
        return failure(fetched.error());
    const Chart &chart = *fetched;
    Result<Plan> plan = startPlan(Plan::Action::Upgrade, kube, input.target, options, task);
    if (!plan)
        return plan;
    plan->action = plan->before.exists() ? Plan::Action::Upgrade : Plan::Action::Install;
    plan->chart = chart;
    plan->after = {.chartName = chart.name(), .chartVersion = chart.version(), .values = values.user};
    if (plan->before.exists() && plan->before.deployed().chartName != chart.name())
        plan->warnings << Tr::tr("The release was made from the chart %1, not from %2.")
                              .arg(plan->before.deployed().chartName, chart.name());
    return plan->before.checkNotPending()
        .and_then([&] { return dryRunManifests(kube, *plan, chart, task); })
        .and_then([&](const List &manifests) { return chart.rendered(values.user, plan->after.manifests = manifests); })
        .and_then([&](const std::shared_ptr<const ExactChart> &exact) {
            Environment exactInput = input;
            exactInput.values.exactChart = exact;
            plan->after.chartDefaults = exact->defaults;
            return checked(*plan, kube, exactInput, options, task);
        });
}

Result<Plan> planRollback(const KubeClient &kube, const Target &target, int revision, const PlanOptions &options,
                          const Task &task)
{
    Result<Plan> plan = startPlan(Plan::Action::Rollback, kube, target, options, task);
    if (!plan)
        return plan;
    const std::vector<Release> &history = plan->before.history;
    if (history.empty())
        return failure(plan->before.checkExists().error());
    const int deployed = plan->before.deployed().revision;
    if (revision == 0)
        revision = deployed > 0 && deployed < history.back().revision ? deployed : history.back().revision - 1;
    const auto found = std::ranges::find(history, revision, &Release::revision);
    if (found == history.end())
        return failure(
            "no-revision",
            revision == 0 ? Tr::tr("The release has no earlier revision.")
                          : Tr::tr("The release has no revision %1.").arg(revision),
            Tr::tr("Helm has kept the revisions %1 to %2.").arg(history.front().revision).arg(history.back().revision));
    plan->after = *found;
    if (history.back().isPending())
        plan->warnings << Tr::tr("Revision %1 is %2. Roll back only if nobody is deploying right now.")
                              .arg(history.back().revision)
                              .arg(history.back().status);
    if (found->status == u"failed" || found->isPending())
        plan->warnings << Tr::tr("Revision %1 never ran: it is %2.").arg(revision).arg(found->status);
    return compared(*plan, kube, options, task);
}

Result<Plan> planUninstall(const KubeClient &kube, const Target &target, const PlanOptions &options, const Task &task)
{
    return startPlan(Plan::Action::Uninstall, kube, target, options, task).and_then([&](Plan plan) {
        plan.after.values = Map();
        plan.warnings << Tr::tr(
            "Without the operator no workload can start or scale. The release's history is deleted too.");
        return plan.before.checkExists().and_then([&] { return compared(plan, kube, options, task); });
    });
}

Result<Plan> planConfigMapUpdate(const KubeClient &kube, const Analysis &analysis, const Target &target,
                                 const PlanOptions &options, const Task &task)
{
    if (!analysis.obstacles().empty())
        return failure(analysis.obstacles().front());
    return startPlan(Plan::Action::UpdateConfigMaps, kube, target, options, task)
        .and_then([&](Plan plan) -> Result<Plan> {
            const OperatorConfig &live = plan.before.live;
            if (!live.patchesMap.isSet() || (!live.typesMap.isSet() && analysis.rendered().instanceTypes.isSet()))
                return failure(
                    "no-release",
                    Tr::tr("The operator's ConfigMaps are not in the namespace %1.").arg(target.kubernetesNamespace),
                    Tr::tr("Deploy the release first."));
            plan.after = plan.before.deployed();
            plan.after.manifests = {withValue(live.patchesMap, {"data", OperatorConfig::patchesKey},
                                              toYaml(analysis.rendered().patchList()))};
            if (live.typesMap.isSet())
                plan.after.manifests.push_back(withValue(live.typesMap, {"data", OperatorConfig::typesKey},
                                                         toYaml(analysis.rendered().instanceTypes)));
            plan.after.secrets = analysis.redactor();
            plan.warnings << Tr::tr(
                "This goes round Helm: the next deploy or rollback replaces it, unless its values say the same.");
            return compared(plan, kube, options, task);
        });
}

} // namespace pw
