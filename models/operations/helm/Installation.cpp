#include "operations/helm/Installation.h"

#include "base/Tr.h"
#include "chart/patches/Annotations.h"
#include "chart/values/ExactChart.h"
#include "operations/Differences.h"
#include "operations/Fingerprint.h"
#include "yaml/YamlWriter.h"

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

QString ownerOf(const Installation &installation)
{
    const Release &release = installation.deployed();
    QStringList marks;
    for (const Value &metadata :
         {installation.live.patchesMap["metadata"], installation.live.typesMap["metadata"], release.record})
        marks << metadata["labels"].map().keys() << metadata["annotations"].map().keys();
    const auto isMarkedBy = [&](const char *domain) { return !marks.filter(domain).isEmpty(); };
    // The extension agent adds these values to every chart that it installs.
    if (release.values["Azure"]["Extension"].isSet() || isMarkedBy("clusterconfig.azure.com"))
        return Installation::aksExtension;
    if (isMarkedBy("toolkit.fluxcd.io/"))
        return "Flux";
    return isMarkedBy("argocd.argoproj.io/instance") || isMarkedBy("argocd.argoproj.io/tracking-id") ? "Argo CD" : "";
}

} // namespace

Result<Installation> Installation::read(const KubeClient &kube, const Target &target, const Task &task)
{
    Installation installation{target, kube.context().server};
    installation.target.context = kube.context().name;
    return target.checkNames()
        .and_then([&] { return Release::history(kube, target.kubernetesNamespace, target.release, task); })
        .and_then([&](std::vector<Release> history) {
            installation.history = std::move(history);
            return liveConfig(kube, installation, task);
        })
        .and_then([&](const OperatorConfig &live) {
            installation.live = live;
            installation.owner = ownerOf(installation);
            return emptyOn(u"forbidden", kube.find(apiPath("v1", "Namespace", {}, "kube-system"), task))
                .map([&](const Value &system) {
                    installation.clusterId = system["metadata"]["uid"].string();
                    return installation;
                });
        });
}

Result<Installation> Installation::find(const KubeClient &kube, const Target &target, const Task &task)
{
    Result<Installation> named = read(kube, target, task);
    if (!named || named->exists())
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
    if (found->empty())
        return named;
    if (found->size() > 1) {
        QStringList names;
        for (const Release &release : *found)
            names << release.kubernetesNamespace + u'/' + release.name;
        return failure("several-releases",
                       Tr::tr("The cluster has several releases of the operator: %1.").arg(names.join(", ")),
                       Tr::tr("Name the namespace and the release."));
    }
    Target other = target;
    other.kubernetesNamespace = found->front().kubernetesNamespace;
    other.release = found->front().name;
    return read(kube, other, task);
}

const Release &Installation::deployed() const
{
    static const Release none{.values = Map()};
    const auto found = std::ranges::find(history.rbegin(), history.rend(), "deployed", &Release::status);
    return found != history.rend() ? *found : exists() ? history.back() : none;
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

QStringList Installation::statusLines() const
{
    if (const Result<void> found = checkExists(); !found)
        return {found.error().message};
    const Release &newest = history.back();
    QStringList lines{Tr::tr("%1/%2 is at revision %3 (%4), with chart %5.")
                          .arg(newest.kubernetesNamespace, newest.name, QString::number(newest.revision), newest.status,
                               newest.chartVersion)};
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
                   deployed().isPending()
                       ? Tr::tr("If nobody is deploying, uninstall the release and deploy again.")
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
