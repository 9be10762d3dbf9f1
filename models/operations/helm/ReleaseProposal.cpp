#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/patches/Annotations.h"
#include "operations/CloudIdentity.h"
#include "operations/helm/Drift.h"
#include "operations/helm/ObjectPlan.h"
#include "operations/helm/Preflight.h"
#include "operations/helm/ReleaseChange.h"
#include "project/replies/Replies.h"

namespace pw {

namespace {

struct ReleaseWords {
    /// For JSON: never translated.
    const char *action;
    QString verb;
    QString title;
};

ReleaseWords wordsFor(const ReleaseChange &change, const QString &release)
{
    using enum ReleaseChange::Action;
    const QString &context = change.before.target.context;
    const QString installing =
        Tr::tr("Install %1 in “%2” with chart %3.").arg(release, context, change.after.chartVersion);
    switch (change.action) {
    case Install:
        return {"install", Tr::tr("Install"), installing};
    case Upgrade:
        if (!change.before.hasRun())
            return {"upgrade", Tr::tr("Install"), installing};
        return {"upgrade", Tr::tr("Upgrade"),
                Tr::tr("Upgrade %1 in “%2” from revision %3 (chart %4) to chart %5.")
                    .arg(release, context, QString::number(change.before.revision()),
                         change.before.deployed().chartVersion, change.after.chartVersion)};
    case Rollback:
        return {"rollback", Tr::tr("Roll back"),
                Tr::tr("Roll %1 in “%2” back to revision %3.")
                    .arg(release, context, QString::number(change.after.revision))};
    case Uninstall:
        return {"uninstall", Tr::tr("Uninstall"), Tr::tr("Uninstall %1 from “%2”.").arg(release, context)};
    case UpdateConfigMaps:
        break;
    }
    return {"update-configmaps", Tr::tr("Update ConfigMaps"),
            Tr::tr("Update the ConfigMaps of %1 in “%2” directly.").arg(release, context)};
}

Result<void> warnOfTypesInUse(QStringList &warnings, const ReleaseChange &change, const KubeClient &kube,
                              const OperatorConfig &config, const Task &task)
{
    QStringList removed = change.before.live.instanceTypes.map().keys();
    removed.removeIf([&](const QString &name) { return !config.instanceTypes[name].isNil(); });
    if (removed.isEmpty())
        return {};
    const Result<List> pods = workloadPods(kube, change.before.target, change.before.deployed().values, task);
    if (!pods && pods.error().code != u"forbidden")
        return failure(pods.error());
    if (!pods)
        warnings << Tr::tr("Instance types are removed, and you may not list pods to see whether they are in use: %1.")
                        .arg(removed.join(", "));
    for (const QString &name : pods ? removed : QStringList()) {
        const auto count = std::ranges::count_if(
            *pods, [&](const Value &pod) { return pod["metadata"]["annotations"][annotations::instanceType] == name; });
        if (count > 0)
            warnings << Tr::tr("The instance type %1 is removed, but is in use by %n pod(s). Their clusters "
                               "cannot grow or replace a pod.",
                               nullptr, static_cast<int>(count))
                            .arg(name);
    }
    return {};
}

/// Adopted patches are kept although the chart may put them in another place.
bool keepsPatchEdits(const Installation &installation, const OperatorConfig &planned)
{
    const Value released = writtenConfig(installation).patches;
    const Value &live = installation.live.patches;
    List edited = itemsNotIn(live, released);
    std::ranges::copy(itemsNotIn(released, live), std::back_inserter(edited));
    return !edited.empty() && std::ranges::all_of(edited, [&](const Value &entry) {
        return planned.patches.holds(entry) == live.holds(entry);
    });
}

QStringList overwriteWarnings(const Installation &before, const OperatorConfig &planned, const Differences &objects,
                              const Redactor &shown)
{
    QStringList warnings;
    const Differences undone = configDifferences(before.live, planned, shown);
    for (const Difference &edit : configDrift(before, shown)) {
        if (std::ranges::count(undone, edit.subject, &Difference::subject) > 0
            && !(edit.subject == u"patches" && keepsPatchEdits(before, planned)))
            warnings << Tr::tr("An edit made directly in the ConfigMap will be overwritten (%1). To keep it, "
                               "adopt this drift into the values first.")
                            .arg(edit.title());
    }
    for (const Difference &edit : objectDrift(before, shown)) {
        const auto planning = std::ranges::find(objects, edit.subject, &Difference::subject);
        if (planning != objects.end() && planning->state == Difference::State::Edited)
            warnings << Tr::tr("An edit made directly in %1 will be overwritten.").arg(edit.subject);
    }
    return warnings;
}

/// What a reader must know of the release as it is, to trust the plan.
void noteReleaseState(Proposal &proposal, const Installation &before)
{
    if (const QString failed = before.failureLine(); !failed.isEmpty())
        proposal.notes << failed;
    if (const QString hidden = hiddenObjectsLine(before); !hidden.isEmpty())
        proposal.warnings << hidden;
}

} // namespace

Result<Proposal> ReleaseChange::describe(Proposal proposal, const KubeClient &kube, const ReleaseOptions &options,
                                         const Task &task) const
{
    if (const Result<void> checked = addPreflight(proposal, kube, *this, options, task); !checked)
        return failure(checked.error());
    const Redactor shown = options.showsSecrets ? Redactor::revealing() : redactor();
    const OperatorConfig config = OperatorConfig::among(after.manifests);
    const bool isDirect = action == Action::UpdateConfigMaps;
    const QString values =
        valueDiff(before.hasRun() || isDirect ? before.deployed().values : Map(), after.values, shown);
    const ObjectPlan plan =
        isDirect ? ObjectPlan{configDifferences(before.live, config, shown)} : ObjectPlan::of(*this, shown);
    const Differences &manifests = plan.objects;
    const Differences pods =
        resultDifferences(*analysisOf(before.deployed(), before.live), *analysisOf(after, config), shown);
    const bool isSettled =
        before.hasRun() && before.attempts().empty() && before.deployed().chartVersion == after.chartVersion;
    proposal.changesNothing =
        manifests.empty()
        && (isDirect || (action == Action::Upgrade && isSettled && values.isEmpty() && !changesHooks(*this)));
    const Differences hooks = proposal.changesNothing ? Differences() : hookDifferences(*this, shown);
    proposal.sections = {
        {.name = "values", .title = Tr::tr("Values"), .diff = values},
        {.name = "manifests", .title = Tr::tr("Manifests"), .objects = manifests, .unchanged = plan.unchanged},
        {.name = "hooks", .title = Tr::tr("Hooks"), .objects = hooks},
        {.name = "pods", .title = Tr::tr("Pods and ingresses"), .objects = pods, .isBrief = true}};

    if (before.hasRun())
        guardCloudResource(proposal, CloudIdentity::of(before.deployed().values), CloudIdentity::of(after.values),
                           options.replacesCloudResource);
    if (action != Action::Uninstall)
        proposal.warnings << overwriteWarnings(before, config, manifests, shown);
    noteReleaseState(proposal, before);
    if (const Result<void> warned = warnOfTypesInUse(proposal.warnings, *this, kube, config, task); !warned)
        return failure(warned.error());

    const Target &target = before.target;
    const QString release = target.kubernetesNamespace + u'/' + target.release;
    const ReleaseWords words = wordsFor(*this, release);
    proposal.title = proposal.changesNothing
                         ? Tr::tr("Nothing to change: %1 in “%2” is up to date.").arg(release, target.context)
                         : words.title;
    proposal.confirmation.verb = words.verb;
    proposal.notes << Tr::tr("The cluster is %1.").arg(before.server);
    proposal.fingerprint = fingerprintOf(before);
    proposal.reply = {{"chartVersion", after.chartVersion},
                      {"source", "helm"},
                      {"action", words.action},
                      {"changed", !proposal.changesNothing},
                      {"context", target.context},
                      {"server", before.server},
                      {"namespace", target.kubernetesNamespace},
                      {"release", target.release},
                      {"revision", before.revision()},
                      {"valuesDiff", values},
                      {"manifests", differencesReply(manifests)},
                      {"hooks", differencesReply(hooks)},
                      {"replacesCloudResource", proposal.hazard.has_value()},
                      {"pods", differencesReply(pods)},
                      {"warnings", Value::listOf(proposal.warnings)},
                      {"preflight", verdictsReply(proposal.preflight)},
                      {"findings", findingsReply(proposal.findings)}};
    proposal.payload = *this;
    return proposal;
}

Fingerprint fingerprintOf(const Installation &installation)
{
    const Release &deployed = installation.deployed();
    const QString changed = Tr::tr("The release or its ConfigMaps have changed since it was made.");
    return {{{"cluster", List{installation.server, installation.clusterId}, Tr::tr("It was made for another cluster.")},
             {"release", installation.fingerprint(), changed},
             {"drift", driftDigest(installation), Tr::tr("The release's objects have changed since it was made.")},
             {deployedRevisionKey, deployed.status == u"deployed" ? deployed.revision : 0, changed}}};
}

} // namespace pw
