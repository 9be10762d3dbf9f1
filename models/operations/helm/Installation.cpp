#include "operations/helm/Installation.h"

#include "base/Json.h"
#include "base/Tr.h"
#include "chart/patches/Annotations.h"
#include "chart/values/ExactChart.h"
#include "operations/Differences.h"
#include "operations/Fingerprint.h"
#include "operations/helm/Conform.h"
#include "yaml/YamlWriter.h"

#include <QRegularExpression>
#include <functional>

namespace pw {
namespace {

Result<OperatorConfig> liveConfig(const KubeClient &kube, const Installation &installation, const Task &task)
{
    const OperatorConfig released = OperatorConfig::among(installation.deployed().manifests);
    List maps;
    for (const auto &[map, usualName] :
         {std::pair(released.typesMap, "instance-types"), {released.patchesMap, "patches"}}) {
        const Value usual = Map{{"apiVersion", "v1"}, {"kind", "ConfigMap"}, {"metadata", Map{{"name", usualName}}}};
        const Result<Value> found =
            kube.find(apiPath(inNamespace(map.isSet() ? map : usual, installation.target.kubernetesNamespace)), task);
        if (!found)
            return failure(found.error());
        maps.push_back(*found);
    }
    return OperatorConfig::among(maps);
}

bool isMadeByHelm(const Value &object)
{
    return object["metadata"]["annotations"]["meta.helm.sh/release-name"].isSet();
}

/// Empty if Helm made the ConfigMaps, which are then another release's or left over.
Result<List> appliedWithoutHelm(const KubeClient &kube, const Installation &installation, const Task &task)
{
    const OperatorConfig &live = installation.live;
    if (installation.exists() || !live.exists() || isMadeByHelm(live.typesMap) || isMadeByHelm(live.patchesMap))
        return List();
    const Result<Value> deployment = emptyOn(
        u"forbidden",
        kube.find(apiPath("apps/v1", "Deployment", installation.target.kubernetesNamespace, operatorName), task));
    if (!deployment)
        return failure(deployment.error());
    List manifests;
    for (const Value &object : {live.typesMap, live.patchesMap, *deployment}) {
        const Value &record = object["metadata"]["annotations"]["kubectl.kubernetes.io/last-applied-configuration"];
        if (object.isSet())
            manifests.push_back(parseJson(record.string().toUtf8()).value_or(contentOf(object)));
    }
    return manifests;
}

QString ownerOf(const Installation &installation)
{
    const Release &release = installation.deployed();
    List records{installation.live.patchesMap["metadata"], installation.live.typesMap["metadata"], release.record};
    for (const Value &manifest : installation.applied)
        records.push_back(installation.objects.of(manifest)["metadata"]);
    QStringList marks;
    for (const Value &metadata : records) {
        marks << metadata["labels"].map().keys() << metadata["annotations"].map().keys();
        // Before version 3, Argo CD tracks by a label that the chart sets too, so only its name as a writer tells.
        for (const Value &entry : metadata["managedFields"].list())
            marks << entry["manager"].string();
    }
    const auto isMarkedBy = [&](const char *domain) { return !marks.filter(domain).isEmpty(); };
    // The extension agent adds these values to every chart that it installs.
    if (release.values["Azure"]["Extension"].isSet() || isMarkedBy("clusterconfig.azure.com"))
        return Installation::aksExtension;
    if (isMarkedBy("toolkit.fluxcd.io/"))
        return "Flux";
    const bool isArgos = isMarkedBy("argocd.argoproj.io/instance") || isMarkedBy("argocd.argoproj.io/tracking-id")
                         || (installation.isAppliedWithoutHelm() && isMarkedBy("argocd-"));
    return isArgos ? "Argo CD" : "";
}

/// The one namespace in which the operator was applied without Helm; empty if there is none, or several.
Result<QString> namespaceWithoutHelm(const KubeClient &kube, const Task &task)
{
    const ApiPath named = apiPath("v1", "ConfigMap") + "?fieldSelector=metadata.name%3Dpatches";
    return emptyOn(u"forbidden", kube.list(named, task)).map([](List maps) {
        std::erase_if(maps,
                      [](const Value &map) { return isMadeByHelm(map) || !OperatorConfig::among({map}).exists(); });
        return maps.size() == 1 ? maps.front()["metadata"]["namespace"].string() : QString();
    });
}

} // namespace

Result<Installation> Installation::read(const KubeClient &kube, const Target &target, const Task &task)
{
    Installation installation{
        .target = target, .server = kube.context().server, .objects = LiveObjects(target.kubernetesNamespace)};
    installation.target.context = kube.context().name;
    return target.checkNames()
        .and_then([&] { return Release::history(kube, target.kubernetesNamespace, target.release, task); })
        .and_then([&](std::vector<Release> history) {
            installation.history = std::move(history);
            return liveConfig(kube, installation, task);
        })
        .and_then([&](const OperatorConfig &live) {
            installation.live = live;
            return appliedWithoutHelm(kube, installation, task);
        })
        .and_then([&](const List &applied) {
            installation.applied = applied;
            List manifests = installation.expected();
            for (const Release &attempt : installation.attempts())
                std::ranges::copy(attempt.manifests, std::back_inserter(manifests));
            return installation.objects.read(kube, manifests, task);
        })
        .and_then([&] { return emptyOn(u"forbidden", kube.find(apiPath("v1", "Namespace", {}, "kube-system"), task)); })
        .map([&](const Value &system) {
            installation.owner = ownerOf(installation);
            installation.clusterId = system["metadata"]["uid"].string();
            return installation;
        });
}

Result<Installation> Installation::find(const KubeClient &kube, const Target &target, const Task &task)
{
    Result<Installation> named = read(kube, target, task);
    if (!named || named->checkIsPresent())
        return named;
    Result<std::vector<Release>> found = Release::ofOperators(kube, target.kubernetesNamespace, task);
    if (!found)
        return failure(found.error());
    // A name that the user chose still has to match.
    std::erase_if(*found, [&](const Release &release) {
        return (target.release != Target().release && release.name != target.release)
               || (target.kubernetesNamespace != Target().kubernetesNamespace
                   && release.kubernetesNamespace != target.kubernetesNamespace);
    });
    Target other = target;
    if (found->empty()) {
        const Result<QString> space =
            target.kubernetesNamespace == Target().kubernetesNamespace ? namespaceWithoutHelm(kube, task) : QString();
        if (!space)
            return failure(space.error());
        other.kubernetesNamespace = *space;
        return space->isEmpty() ? named : read(kube, other, task);
    }
    if (found->size() > 1) {
        QStringList names;
        for (const Release &release : *found)
            names << release.kubernetesNamespace + u'/' + release.name;
        return failure("several-releases",
                       Tr::tr("The cluster has several releases of the operator: %1.").arg(names.join(", ")),
                       Tr::tr("Name the namespace and the release."));
    }
    other.kubernetesNamespace = found->front().kubernetesNamespace;
    other.release = found->front().name;
    return read(kube, other, task);
}

const Release &Installation::deployed() const
{
    static const Release none{.values = Map()};
    auto found = std::ranges::find(history.rbegin(), history.rend(), "deployed", &Release::status);
    // A rollback that fails supersedes the revision that ran, and leaves none deployed.
    if (found == history.rend() && exists() && history.back().status != u"uninstalling")
        found = std::find_if(history.rbegin(), history.rend(), std::mem_fn(&Release::hasCompleted));
    return found != history.rend() ? *found : exists() ? history.back() : none;
}

bool Installation::hasRun() const
{
    return exists() && deployed().hasCompleted();
}

std::span<const Release> Installation::attempts() const
{
    if (!exists())
        return {};
    const auto first = std::ranges::upper_bound(history, hasRun() ? deployed().revision : 0, {}, &Release::revision);
    return {first, history.end()};
}

List Installation::versionsOf(const Value &manifest) const
{
    List versions{objects.counterpart(manifest, expected())};
    for (const Release &attempt : attempts())
        versions.push_back(objects.counterpart(manifest, attempt.manifests));
    std::erase(versions, Value());
    return versions;
}

QString Installation::chartVersion() const
{
    if (!isAppliedWithoutHelm())
        return history.empty() ? QString() : history.back().chartVersion;
    static const QRegularExpression version(R"(-(\d+\.\d+\.\d+.*))");
    return version.match(applied.back()["metadata"]["labels"]["helm.sh/chart"].string()).captured(1);
}

QString Installation::fingerprint() const
{
    const Release &newest = history.empty() ? deployed() : history.back();
    return digestOf(Map{{"revision", newest.revision},
                        {"status", newest.status},
                        {"uid", newest.record["uid"]},
                        {"live", live.contents()}});
}

Redactor Installation::redactor() const
{
    Redactor redactor = Redactor::of(QStringList());
    for (const Release &release : history)
        redactor = redactor.with(release.redactor());
    return redactor;
}

QString Installation::failureLine() const
{
    if (!exists() || history.back().status != u"failed")
        return {};
    const QString left =
        hasRun()
            ? Tr::tr("Revision %1 failed, and parts of it may be in the cluster. Revision %2 is the last that ran.")
                  .arg(revision())
                  .arg(deployed().revision)
            : Tr::tr("Revision %1 failed, and no revision has run yet.").arg(revision());
    return left + u' ' + redactor().masked(history.back().description).simplified();
}

QStringList Installation::statusLines() const
{
    if (const Result<void> found = checkIsPresent(); !found)
        return {found.error().message};
    QStringList lines{isAppliedWithoutHelm()
                          ? Tr::tr("The operator in %1 was applied without a Helm release, so Podwright only reads it.")
                                .arg(target.kubernetesNamespace)
                          : Tr::tr("%1/%2 is at revision %3 (%4), with chart %5.")
                                .arg(target.kubernetesNamespace, target.release, QString::number(revision()), status(),
                                     chartVersion())};
    if (const QString failed = failureLine(); !failed.isEmpty())
        lines << failed;
    if (!owner.isEmpty())
        lines << Tr::tr("The release is managed by: %1.").arg(owner);
    if (const Result<void> settled = checkNotPending(); !settled)
        lines << settled.error().sentence();
    return lines;
}

Result<void> Installation::checkExists() const
{
    if (exists())
        return {};
    if (isAppliedWithoutHelm())
        return failure("no-release", statusLines().join(u' '),
                       Tr::tr("podwright-cli status and drift work without one."));
    return failure("no-release",
                   Tr::tr("There is no release %1 in the namespace %2 of “%3”.")
                       .arg(target.release, target.kubernetesNamespace, target.context),
                   Tr::tr("Check the context, the namespace and the release's name."));
}

Result<void> Installation::checkNotPending() const
{
    if (history.empty() || !history.back().isPending())
        return {};
    return failure("release-pending",
                   Tr::tr("Revision %1 of the release is %2: Helm is at work on it, or was killed while it was.")
                       .arg(history.back().revision)
                       .arg(history.back().status),
                   !hasRun() ? Tr::tr("If nobody is deploying, uninstall the release and deploy again.")
                             : Tr::tr("If nobody is deploying, roll back to revision %1 (podwright-cli rollback).")
                                   .arg(deployed().revision));
}

AnalysisPtr analysisOf(const Release &release, const OperatorConfig &config)
{
    ValuesInput input = ValuesInput::ofText("release", toYaml(release.values).toUtf8());
    auto exact = std::make_shared<ExactChart>(release.chartName,
                                              ChartVersion::parse(release.chartVersion).value_or(ChartVersion()),
                                              release.chartDefaults.map());
    exact->renderedValues = Values::read(input).user;
    exact->instanceTypes = config.instanceTypes;
    exact->patches = config.patches;
    input.exactChart = exact;
    return std::make_shared<Analysis>(input);
}

Result<List> workloadPods(const KubeClient &kube, const Target &target, const Value &values, const Task &task)
{
    QStringList namespaces = stringsOf(values["workloads"]["managedNamespaces"]) << target.kubernetesNamespace;
    namespaces.removeDuplicates();
    List pods;
    for (const QString &name : namespaces) {
        const Result<List> found = kube.list(apiPath("v1", "Pod", name), task);
        if (!found)
            return failure(found.error());
        std::ranges::copy_if(*found, std::back_inserter(pods), [](const Value &pod) {
            const Value &metadata = pod["metadata"];
            const bool isOperators = metadata["annotations"][annotations::instanceType].isSet()
                                     || metadata["labels"]["ray-node-type"].isSet();
            return isOperators && pod["status"]["phase"] != "Succeeded" && pod["status"]["phase"] != "Failed";
        });
    }
    return pods;
}

} // namespace pw
