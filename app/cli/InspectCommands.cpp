#include "base/Tr.h"
#include "cli/ExtensionCommands.h"
#include "cli/Inputs.h"
#include "cli/LayerFile.h"
#include "cli/ReleaseCommands.h"
#include "cli/TargetOptions.h"
#include "operations/helm/ClusterImport.h"
#include "operations/helm/Drift.h"
#include "operations/helm/DriftAdoption.h"
#include "operations/helm/OperatorHealth.h"
#include "operations/helm/PendingPods.h"
#include "project/convert/NodesFile.h"
#include "yaml/YamlWriter.h"

namespace pw::cli {
namespace {

using Inspection = std::function<int(const KubeClient &, const Installation &, const Task &)>;

int withRelease(const Invocation &call, const Result<Target> &named, const Inspection &inspect)
{
    return withCluster(call, named, [&](const KubeClient &kube, const Target &target, const Task &task) {
        const Result<Installation> found = Installation::find(kube, target, task);
        if (const Result<void> exists = found.and_then(&Installation::checkIsPresent); !exists)
            return call.console.fail(exists.error());
        return inspect(kube, *found, task);
    });
}

Map releaseReply(const Installation &installation)
{
    return {{"chartVersion", Value::textOrNull(installation.chartVersion())},
            {"source", "cluster"},
            {"context", installation.target.context},
            {"namespace", installation.target.kubernetesNamespace},
            {"release", installation.target.release},
            {"revision", installation.revision()},
            {"status", installation.status()}};
}

QString ownerName(const Installation &installation)
{
    if (!installation.owner.isEmpty())
        return installation.owner;
    return installation.isAppliedWithoutHelm() ? "unknown" : "Helm";
}

int history(const Invocation &call)
{
    return withRelease(call, readTarget(call), [&](const KubeClient &, const Installation &installation, const Task &) {
        if (const Result<void> exists = installation.checkExists(); !exists)
            return call.console.fail(exists.error());
        List revisions;
        QStringList lines;
        for (const Release &release : installation.history) {
            const QString chart = release.chartName + u'-' + release.chartVersion;
            const QString description = installation.redactor().masked(release.description);
            revisions.emplace_back(Map{{"revision", release.revision},
                                       {"updated", release.updated},
                                       {"status", release.status},
                                       {"chart", chart},
                                       {"chartVersion", release.chartVersion},
                                       {"appVersion", release.appVersion},
                                       {"description", description}});
            lines << QStringList{QString::number(release.revision).rightJustified(3), release.updatedText(),
                                 release.status.leftJustified(15), chart, description}
                         .join("  ");
        }
        Map reply = releaseReply(installation);
        reply.set("revisions", revisions);
        return call.console.answer(reply, lines);
    });
}

int showStatus(const Invocation &call, const NodePools &pools, const KubeClient &kube, const Installation &installation,
               const Task &task)
{
    const Result<OperatorHealth> health = OperatorHealth::read(kube, installation.target, task);
    if (!health)
        return call.console.fail(health.error());
    const auto pending = explainPendingPods(kube, installation.target, installation.deployed().values, pools, task);
    if (!pending)
        return call.console.fail(pending.error());
    const bool hasDrifted = !driftOf(installation, installation.redactor()).empty();
    QStringList lines = installation.statusLines() + health->deployments + health->causes;
    if (hasDrifted)
        lines << Tr::tr("Objects were edited or deleted directly; podwright-cli drift shows how.");
    if (const QString hidden = hiddenObjectsLine(installation); !hidden.isEmpty())
        lines << hidden;
    List pods;
    for (const PendingPod &pod : pending->pods) {
        pods.emplace_back(Map{{"pod", pod.name},
                              {"instanceType", pod.instanceType},
                              {"verdict", pod.verdict},
                              {"outlook", outlookName(pod.outlook)},
                              {"reasons", Value::listOf(pod.reasons)}});
        lines << (QStringList{Tr::tr("Pending %1: %2").arg(pod.name, pod.verdict)} + pod.reasons).join("\n  ");
    }
    Map reply = releaseReply(installation);
    reply.set("owner", ownerName(installation));
    reply.set("ready", health->isReady);
    reply.set("causes", Value::listOf(health->causes));
    reply.set("drifted", hasDrifted);
    reply.set("pending", pods);
    reply.set("hidden", Value::listOf(pending->hidden));
    return call.console.answer(reply, lines + pending->hidden);
}

int status(const Invocation &call)
{
    const Result<Environment> input = readEnvironment(call);
    if (!input)
        return call.console.fail(input.error());
    if (input->target.kind == Target::Kind::AksExtension)
        return showExtension(call, *input);
    return withRelease(call, input->target,
                       [&](const KubeClient &kube, const Installation &installation, const Task &task) {
                           return showStatus(call, input->pools, kube, installation, task);
                       });
}

int showDrift(const Invocation &call, const ValuesInput &input, const Installation &installation)
{
    const Values values = Values::read(input);
    const Redactor redactor =
        call.console.showsSecrets ? Redactor::revealing() : installation.redactor().with(Redactor(values));
    const Differences edits = driftOf(installation, redactor);
    const bool hasValues = !input.layers.empty() || !input.flags.empty();
    const QString valuesDiff = hasValues ? valuesDrift(installation, input, redactor) : QString();
    QStringList lines{edits.empty() ? Tr::tr("No object was edited or deleted directly.")
                                    : differencesText(edits).trimmed(),
                      installation.failureLine(), hiddenObjectsLine(installation)};
    lines.removeAll(QString());
    if (installation.isAppliedWithoutHelm())
        lines << installation.statusLines()
              << Tr::tr("Only its ConfigMaps and its Deployment are compared, as far as they record what was applied.");
    if (!valuesDiff.isEmpty())
        lines << "--- " + Tr::tr("From the release's values to these") + u'\n' + valuesDiff.trimmed();
    Map reply = releaseReply(installation);
    reply.set("drifted", !edits.empty() || !valuesDiff.isEmpty());
    reply.set("differences", differencesReply(edits));
    reply.set("valuesDiff", valuesDiff);
    reply.set("owner", ownerName(installation));
    const ExitStatus verdict = reply["drifted"].toBool() ? Drifted : Done;
    if (!call.has("adopt"))
        return call.console.answer(reply, lines, verdict);
    if (!hasAdoptableDrift(installation)) {
        const QStringList left = unadoptableDrift(installation);
        reply.set("notAdopted", Value::listOf(left));
        return call.console.answer(reply, lines << left << Tr::tr("There is nothing to adopt."), verdict);
    }
    QStringList notes;
    if (const Result<void> saved =
            editLastLayer(input, [&](LayerEdit &edit) { notes = adoptDrift(installation, edit); });
        !saved)
        return call.console.fail(saved.error());
    reply.set("notAdopted", Value::listOf(notes));
    lines << notes << Tr::tr("%1 is written. Deploy it to make the release agree.").arg(input.layers.back().name);
    return call.console.answer(reply, lines, notes.isEmpty() ? Done : Drifted);
}

int drift(const Invocation &call)
{
    const Result<Environment> input = readEnvironment(call);
    if (!input)
        return call.console.fail(input.error());
    if (const Result<void> usable = call.has("adopt") ? checkEditable(input->values) : Result<void>(); !usable)
        return call.console.fail(usable.error());
    if (const Values values = Values::read(input->values); !values.errors.empty())
        return call.console.fail(values.errors.front());
    return withRelease(call, input->target, [&](const KubeClient &, const Installation &installation, const Task &) {
        if (!installation.isAppliedWithoutHelm())
            return showDrift(call, input->values, installation);
        // Only the effect of values can be compared, which a chart tells better than the built-in rules.
        Environment aimed = *input;
        aimed.target = installation.target;
        const Result<Environments> exact = withExactChart(call, {aimed});
        return exact ? showDrift(call, exact->front().values, installation) : call.console.fail(exact.error());
    });
}

int nodes(const Invocation &call)
{
    return withCluster(call, readTarget(call), [&](const KubeClient &kube, const Target &, const Task &task) -> int {
        const Result<NodesFile> file = readNodes(kube, task, NodePods::Sample);
        if (!file)
            return call.console.fail(file.error());
        const Map pools{{"formatVersion", NodesFile::formatVersion}, {"pools", descriptionsOf(file->pools)}};
        return call.console.answer(pools, toYaml(pools));
    });
}

} // namespace

Commands inspectCommands()
{
    const Options common = inputOptions() + targetOptions();
    return {{"history", Tr::tr("List the release's revisions."), {}, common, history},
            {"status",
             Tr::tr("Show the release, the operator's health and Pending pods."),
             {},
             common + extensionOptions() << nodesOption(),
             status},
            {"drift",
             Tr::tr("Compare the release with its live objects, and with -f. Exit 3 if they differ."),
             {},
             common + Options{{"adopt", Tr::tr("Write the direct edits into the last values file.")}},
             drift},
            {"nodes", Tr::tr("Print the cluster's nodes as a pools file."), {}, targetOptions(), nodes}};
}

} // namespace pw::cli
