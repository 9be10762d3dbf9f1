#include "operations/helm/Revisions.h"

#include "base/Tr.h"

namespace pw {
namespace {

Result<Release> keptRevision(const Installation &installation, int revision)
{
    const std::vector<Release> &history = installation.history;
    if (history.empty())
        return failure(installation.checkExists().error());
    const auto found = std::ranges::find(history, revision, &Release::revision);
    if (found != history.end())
        return *found;
    return failure(
        "no-revision", Tr::tr("The release has no revision %1.").arg(revision),
        Tr::tr("Helm has kept the revisions %1 to %2.").arg(history.front().revision).arg(history.back().revision));
}

} // namespace

int lastGoodRevision(const Installation &installation)
{
    return installation.hasRun() ? installation.deployed().revision : 0;
}

Result<Proposal> compareRevisions(const Installation &installation, int from, int to, bool showsSecrets)
{
    const Result<Release> before = keptRevision(installation, from);
    const Result<Release> after = keptRevision(installation, to);
    if (!before || !after)
        return failure(before ? after.error() : before.error());
    const Redactor shown = showsSecrets ? Redactor::revealing() : installation.redactor();
    const QString values = valueDiff(before->values, after->values, shown);
    const Differences manifests = manifestDifferences(before->manifests, after->manifests, shown);
    const Differences hooks = manifestDifferences(before->hooks, after->hooks, shown);
    const Differences pods = resultDifferences(*analysisOf(*before, OperatorConfig::among(before->manifests)),
                                               *analysisOf(*after, OperatorConfig::among(after->manifests)), shown);
    Proposal comparison;
    comparison.changesNothing = values.isEmpty() && manifests.empty() && hooks.empty();
    const auto named = [](const Release &release) {
        return Tr::tr("revision %1 (chart %2, %3)").arg(release.revision).arg(release.chartVersion, release.status);
    };
    comparison.title = (comparison.changesNothing ? Tr::tr("Nothing differs from %1 to %2.") : Tr::tr("From %1 to %2."))
                           .arg(named(*before), named(*after));
    comparison.sections = {{.name = "values", .title = Tr::tr("Values"), .diff = values},
                           {.name = "manifests", .title = Tr::tr("Manifests"), .objects = manifests},
                           {.name = "hooks", .title = Tr::tr("Hooks"), .objects = hooks},
                           {.name = "pods", .title = Tr::tr("Pods and ingresses"), .objects = pods, .isBrief = true}};
    comparison.reply = {{"chartVersion", after->chartVersion},
                        {"source", "cluster"},
                        {"context", installation.target.context},
                        {"namespace", after->kubernetesNamespace},
                        {"release", after->name},
                        {"from", from},
                        {"to", to},
                        {"changed", !comparison.changesNothing},
                        {"valuesDiff", values},
                        {"manifests", differencesReply(manifests)},
                        {"hooks", differencesReply(hooks)},
                        {"pods", differencesReply(pods)}};
    return comparison;
}

} // namespace pw
