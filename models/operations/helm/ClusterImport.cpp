#include "operations/helm/ClusterImport.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "operations/helm/Drift.h"
#include "project/convert/NodesDump.h"
#include "scheduling/provisioners/Provisioner.h"
#include "yaml/YamlWriter.h"

namespace pw {
namespace {

std::vector<ApiPath> podQueries(const NodePools &pools, NodePods wanted)
{
    const auto running = [](const QString &where) {
        return apiPath("v1", "Pod")
               + "?fieldSelector=" + urlEncoded(where + ",status.phase!=Succeeded,status.phase!=Failed");
    };
    if (wanted == NodePods::All)
        return {running("spec.nodeName!=")};
    std::vector<ApiPath> queries;
    // Version 0 is answered from the server's cache, which has an index by node. Else each query would scan all pods.
    for (const NodePool &pool : pools) {
        if (!pool.knownNodes.isEmpty())
            queries.push_back(running("spec.nodeName=" + largestNode(pool.knownNodes).name) + "&resourceVersion=0");
    }
    return queries;
}

/// With their node classes. Those that the user may not list are left out.
Result<List> readProvisioners(const KubeClient &kube, const Task &task)
{
    List found;
    for (const auto &[apiVersion, kind] :
         {std::pair{"karpenter.sh/v1", "NodePool"}, {"cloud.google.com/v1", "ComputeClass"}}) {
        Result<List> listed = emptyOn(u"forbidden", kube.list(apiPath(apiVersion, kind), task));
        if (!listed)
            return listed;
        std::ranges::copy(*listed, std::back_inserter(found));
    }
    QSet<QString> kinds;
    for (const Value &pool : List(found)) {
        const Value &reference = pool["spec"]["template"]["spec"]["nodeClassRef"];
        const QString &kind = reference["kind"].string();
        if (!isNodeClassManifest(reference) || kinds.contains(kind))
            continue;
        kinds << kind;
        const QString apiVersion = reference["group"].string() + (kind == u"AKSNodeClass" ? "/v1beta1" : "/v1");
        Result<List> listed = emptyOn(u"forbidden", kube.list(apiPath(apiVersion, kind), task));
        if (!listed)
            return listed;
        std::ranges::copy(*listed, std::back_inserter(found));
    }
    // One that Podwright cannot read, as of another cloud, leaves its nodes to stand for it.
    std::erase_if(found, [&](const Value &each) {
        const Result<Provisioner> read = isProvisionerManifest(each) ? Provisioner::from(each, {}) : Provisioner();
        if (!read)
            task.log(Tr::tr("%1 is left out. %2").arg(each["metadata"]["name"].display(), read.error().message));
        return !read;
    });
    return found;
}

} // namespace

Result<Imported> importInstallation(const Installation &installation)
{
    if (!installation.exists() && installation.live.exists()) {
        Imported imported = valuesFromRendered(installation.live.instanceTypes, installation.live.patches);
        imported.notes.prepend(Tr::tr("There is no Helm release, so the values were made from the ConfigMaps."));
        return imported;
    }
    return installation.checkExists().map([&] {
        const Release &release = installation.deployed();
        // The extension agent adds this section; it is none of the user's.
        const Value values = installation.owner == Installation::aksExtension ? withValue(release.values, {"Azure"}, {})
                                                                              : release.values;
        Imported imported{values.isSet() ? toYaml(values).toUtf8() : QByteArray(), {}, {}};
        if (const Result<ChartVersion> version = ChartVersion::parse(release.chartVersion))
            imported.chart = *version;
        if (!configDrift(installation, installation.redactor()).empty())
            imported.notes << Tr::tr("The ConfigMaps were edited directly, and these values lack that drift.");
        if (!installation.owner.isEmpty())
            imported.notes << Tr::tr("The release is managed by: %1.").arg(installation.owner);
        return imported;
    });
}

Result<NodesFile> readNodes(const KubeClient &kube, const Task &task, NodePods wanted)
{
    task.step(Tr::tr("Reading the nodes…"));
    Result<List> objects = kube.list(apiPath("v1", "Node"), task, schedulingPart);
    if (!objects)
        return failure(objects.error());
    const Result<List> provisioners = readProvisioners(kube, task);
    if (!provisioners)
        return failure(provisioners.error());
    std::ranges::copy(*provisioners, std::back_inserter(*objects));
    if (std::ranges::all_of(*objects, isNodeClassManifest))
        return NodesFile();
    const Result<NodesFile> bare = NodesFile::from(*objects, kube.context().name);
    if (!bare)
        return failure(bare.error());
    for (const ApiPath &query : podQueries(bare->pools, wanted)) {
        const Result<List> pods = kube.list(query, task, schedulingPart);
        if (!pods && pods.error().code == u"forbidden") {
            task.log(Tr::tr("You may not list all pods, so what DaemonSets take is estimated."));
            return *bare;
        }
        if (!pods)
            return failure(pods.error());
        std::ranges::copy(*pods, std::back_inserter(*objects));
    }
    return NodesFile::from(*objects, kube.context().name);
}

Result<List> readLiveIngresses(const KubeClient &kube, const Target &target, const Task &task)
{
    return kube.list(apiPath("networking.k8s.io/v1", "Ingress", target.kubernetesNamespace), task);
}

Result<ClusterImport> ClusterImport::read(const KubeClient &kube, const Target &target, const Task &task)
{
    task.step(Tr::tr("Looking for the operator's release…"));
    const Result<Installation> installation = Installation::find(kube, target, task);
    const Result<Imported> imported = installation.and_then(importInstallation);
    if (!imported)
        return failure(imported.error());
    ClusterImport result{imported->input(), imported->notes};
    result.input.target = installation->target;
    result.input.target.kind = installation->owner.isEmpty()                       ? Target::Kind::Helm
                               : installation->owner == Installation::aksExtension ? Target::Kind::AksExtension
                                                                                   : Target::Kind::Export;
    result.input.target.aksCluster = installation->deployed().values["Azure"]["Cluster"]["ResourceId"].string();
    if (const Result<NodesFile> nodes = readNodes(kube, task, NodePods::Sample))
        result.input.pools = nodes->pools;
    else if (task.isStopped())
        return failure(nodes.error());
    else
        result.notes << Tr::tr("The nodes were not imported. %1").arg(nodes.error().message);
    return result;
}

} // namespace pw
