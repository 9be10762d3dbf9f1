#include "operations/live/WatchedPod.h"

#include "base/Json.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/patches/Annotations.h"
#include "project/convert/NodesDump.h"
#include "project/convert/NodesFile.h"

namespace pw {
namespace {

bool hasReadyCondition(const Value &object)
{
    return std::ranges::any_of(object["status"]["conditions"].list(), [](const Value &condition) {
        return condition["type"] == "Ready" && condition["status"] == "True";
    });
}

QDateTime creationOf(const Value &object)
{
    return QDateTime::fromString(object["metadata"]["creationTimestamp"].string(), Qt::ISODate);
}

/// The operator gives the pods of a job, a service or a workspace its name in the first of these labels.
QString rayClusterOf(const Value &metadata)
{
    for (const char *label : {"app.kubernetes.io/name", "ray-cluster-name", "ray.io/cluster"}) {
        if (const Value &name = metadata["labels"][label]; name.isSet())
            return name.string();
    }
    return Tr::tr("Ray in %1").arg(metadata["namespace"].string());
}

} // namespace

WatchedPodPtr WatchedPod::from(const Value &pod)
{
    const Value &metadata = pod["metadata"];
    const Value &status = pod["status"];
    const Value &owner = metadata["ownerReferences"].item(0)["kind"];
    const auto needs = std::make_shared<const PodNeeds>(schedulingPart(pod));
    WatchedPod kept{.name = metadata["name"].string(),
                    .kubernetesNamespace = metadata["namespace"].string(),
                    .uid = metadata["uid"].string(),
                    .node = pod["spec"]["nodeName"].string(),
                    .isPending = status["phase"] == "Pending",
                    .isReady = hasReadyCondition(pod),
                    .state = status["phase"].string(),
                    .created = creationOf(pod),
                    .belongsToNode = owner == "DaemonSet" || owner == "Node",
                    .requested = Usage::of(needs->requests),
                    .needs = needs};
    for (const char *group : {"containerStatuses", "initContainerStatuses"}) {
        for (const Value &container : status[group].list()) {
            kept.restarts += static_cast<int>(container["restartCount"].number());
            if (const Value &reason = container["state"]["waiting"]["reason"]; reason.isSet())
                kept.state = reason.string();
        }
    }
    if (metadata["deletionTimestamp"].isSet())
        kept.state = "Terminating";

    const Value &role = metadata["labels"]["ray-node-type"];
    kept.instanceType = metadata["annotations"][annotations::instanceType].string();
    if (role.isSet() || !kept.instanceType.isEmpty()) {
        kept.rayCluster = rayClusterOf(metadata);
        kept.role = (role.isSet() ? role : metadata["annotations"][annotations::nodeType]).string();
        kept.packedObject = qCompress(toJson(withValue(pod, {"metadata", "managedFields"}, {})).toUtf8(), 1);
        kept.packedObject.squeeze();
    }
    return std::make_shared<const WatchedPod>(std::move(kept));
}

Value WatchedPod::object() const
{
    return packedObject.isEmpty() ? Value() : parseJson(qUncompress(packedObject)).value_or(Value());
}

WatchedNodePtr WatchedNode::from(const Value &manifest)
{
    // A node that has only just registered has nothing allocatable yet.
    const Node bare{.name = manifest["metadata"]["name"].string(), .labels = manifest["metadata"]["labels"].map()};
    WatchedNode kept{Node::fromManifest(manifest).value_or(bare), hasReadyCondition(manifest), creationOf(manifest)};
    kept.node.pool = poolNameOf(kept.node);
    return std::make_shared<const WatchedNode>(std::move(kept));
}

bool WatchedNode::isStarting() const
{
    constexpr int startingSeconds = 10 * 60;
    return !isReady && created.secsTo(QDateTime::currentDateTimeUtc()) < startingSeconds;
}

} // namespace pw
