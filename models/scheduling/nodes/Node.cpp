#include "scheduling/nodes/Node.h"

#include "base/Tr.h"

#include <algorithm>

namespace pw {

Result<Taint> Taint::from(const Value &value)
{
    const QString pair = value.string().section(u':', 0, -2);
    const Taint taint = value.isMap()
                            ? Taint{value["key"].display(), value["value"].display(), value["effect"].display()}
                            : Taint{pair.section(u'=', 0, 0), pair.section(u'=', 1), value.string().section(u':', -1)};
    if (!taint.key.isEmpty() && QStringList{"NoSchedule", "PreferNoSchedule", "NoExecute"}.contains(taint.effect))
        return taint;
    return failure("nodes-file", Tr::tr("“%1” is not a taint.").arg(value.isMap() ? taint.text() : value.display()),
                   Tr::tr("It needs a key and the effect NoSchedule, PreferNoSchedule or NoExecute."), value.origin());
}

bool Taint::isToleratedBy(const Value &tolerations) const
{
    return std::ranges::any_of(tolerations.list(), [this](const Value &each) {
        const bool fitsKey = !each["key"].isSet() || each["key"].string() == key;
        const bool fitsEffect = !each["effect"].isSet() || each["effect"].string() == effect;
        return fitsKey && fitsEffect && (each["operator"].string() == u"Exists" || each["value"].display() == value);
    });
}

bool Taint::isPassing() const
{
    static const QStringList starts{"node.kubernetes.io/",
                                    "node.cloudprovider.kubernetes.io/",
                                    "ToBeDeletedByClusterAutoscaler",
                                    "DeletionCandidateOfClusterAutoscaler",
                                    "startup-taint.cluster-autoscaler.kubernetes.io/",
                                    "status-taint.cluster-autoscaler.kubernetes.io/",
                                    "ignore-taint.cluster-autoscaler.kubernetes.io/",
                                    "karpenter.sh/disrupt",
                                    "karpenter.sh/unregistered",
                                    "cloud.google.com/impending-node-termination"};
    return std::ranges::any_of(starts, [this](const QString &start) { return key.startsWith(start); });
}

QString aksZoneName(const QString &region, const QString &number)
{
    return (region.isEmpty() ? QStringLiteral("REGION") : region) + u'-' + number;
}

Result<Amounts> checkedAmounts(const Value &map)
{
    if (!map.isNil() && !map.isMap())
        return failure("quantity", Tr::tr("Resources are a map, not %1.").arg(map.typeName()),
                       Tr::tr("Write cpu: 4 and the like."), map.origin());
    for (const auto &[name, value] : map.map()) {
        const Result<Quantity> amount = Quantity::from(value);
        if (!amount)
            return failure("quantity", Tr::tr("%1: %2").arg(name, amount.error().message), amount.error().hint,
                           value.origin());
        if (amount->milli() < 0)
            return failure("quantity", Tr::tr("%1 is negative.").arg(name), Tr::tr("Remove the minus sign."),
                           value.origin());
    }
    return amountsFrom(map);
}

Result<Node> Node::fromManifest(const Value &manifest)
{
    const Value &status = manifest["status"];
    const Result<Amounts> allocatable =
        checkedAmounts(status[status["allocatable"].isNil() ? "capacity" : "allocatable"]);
    if (!allocatable)
        return failure(allocatable.error());
    Node node{manifest["metadata"]["name"].display(),    {}, manifest["metadata"]["labels"].map(), {}, *allocatable,
              manifest["spec"]["unschedulable"].toBool()};
    if (node.name.isEmpty() || node.allocatable.isEmpty()) {
        return failure("nodes-file", Tr::tr("A Node needs metadata.name and status.allocatable."),
                       Tr::tr("Use the whole output of kubectl get nodes -o yaml."), manifest.origin());
    }
    for (const Value &each : manifest["spec"]["taints"].list()) {
        const Result<Taint> taint = Taint::from(each);
        if (!taint)
            return failure(taint.error());
        node.taints.push_back(*taint);
    }
    return node;
}

Node Node::atRest() const
{
    Node rested = *this;
    std::erase_if(rested.taints, [](const Taint &taint) { return taint.isPassing(); });
    // A cordon by itself is an admin's decision. Beside another passing taint it is part of the node's removal.
    rested.isCordoned = isCordoned && std::ranges::none_of(taints, [](const Taint &taint) {
                            return taint.isPassing() && !taint.key.startsWith("node.kubernetes.io/");
                        });
    return rested;
}

bool Node::isSpot() const
{
    return labels["kubernetes.azure.com/scalesetpriority"] == "spot"
           || labels["kubernetes.azure.com/priority"] == "spot" || labels[eksMarketLabel] == "SPOT"
           || labels[capacityTypeLabel] == "spot" || labels[gkeSpotLabel] == "true"
           || labels["node-lifecycle"] == "spot";
}

Value Node::toManifest() const
{
    List texts;
    for (const Taint &taint : taints)
        texts.emplace_back(taint.text());
    const Value spec =
        Map{{"taints", texts.empty() ? Value() : Value(texts)}, {"unschedulable", isCordoned ? Value(true) : Value()}};
    return Map{{"metadata", Map{{"name", name}, {"labels", labels}}},
               {"spec", spec.isSet() ? spec : Value()},
               {"status", Map{{"allocatable", amountsValue(allocatable)}}}};
}

} // namespace pw
