#include "operations/azure/AgentPool.h"

#include "base/Names.h"
#include "base/Tr.h"
#include "cloud/ArmId.h"

#include <QRegularExpression>

#include <algorithm>

namespace pw {
namespace {

QString objectionToPoolMarks(const AgentPool &pool)
{
    static const QRegularExpression taintForm(R"(\A[\w./-]+(=[\w.-]*)?:(NoSchedule|PreferNoSchedule|NoExecute)\z)");
    static const QRegularExpression tagForm(R"(\A[^<>%&\\?/]{1,512}\z)");
    static const QRegularExpression reserved(R"(\A(kubernetes\.azure\.com|(node-role\.)?kubernetes\.io)/)");
    for (const QString &taint : pool.taints) {
        if (!taintForm.match(taint).hasMatch())
            return Tr::tr("“%1” is not a taint such as sku=gpu:NoSchedule.").arg(taint);
    }
    for (const auto &[key, value] : pool.labels) {
        if (const QString problem = names::labelKeyProblem(key) + names::labelValueProblem(value.display());
            !problem.isEmpty())
            return Tr::tr("%1 cannot be a label. %2").arg(key + u'=' + value.display(), problem);
        // AKS itself gives a spot pool such a label.
        if (key.contains(reserved) && pool.stored["nodeLabels"][key] != value)
            return Tr::tr("AKS reserves the labels that start with %1/. Choose another key.")
                .arg(key.section(u'/', 0, 0));
    }
    for (const QString &key : pool.tags.keys()) {
        if (!tagForm.match(key).hasMatch())
            return Tr::tr("“%1” cannot name a tag. A name has none of < > % & \\ ? and /.").arg(key);
    }
    return {};
}

QString objectionToPool(const AgentPool &pool)
{
    constexpr int mostNodes = 1000;
    static const QRegularExpression nameForm(R"(\A[a-z][a-z0-9]{0,11}\z)");
    if (!nameForm.match(pool.name).hasMatch())
        return Tr::tr("A pool's name has up to 12 lower-case letters and digits, and starts with a letter.");
    if (pool.size.isEmpty())
        return Tr::tr("Choose a machine size.");
    if (pool.count < 0 || pool.mostNodes() > mostNodes)
        return Tr::tr("A pool has 0 to 1000 nodes.");
    if (pool.autoscales && (pool.minCount < 0 || pool.minCount > pool.maxCount || pool.maxCount == 0))
        return Tr::tr("The autoscaler's maximum must be above 0, and not below its minimum.");
    if (pool.autoscales && pool.stored.isAbsent() && (pool.count < pool.minCount || pool.count > pool.maxCount))
        return Tr::tr("The number of nodes must lie within the autoscaler's range.");
    if (pool.isSystem && (pool.autoscales ? pool.minCount : pool.count) < 1)
        return Tr::tr("A system pool needs at least one node.");
    return objectionToPoolMarks(pool);
}

} // namespace

AgentPool AgentPool::fromArm(const Value &resource)
{
    const Value &held = resource["properties"];
    const auto number = [&](const char *key) { return static_cast<int>(held[key].number()); };
    return {.name = resource["name"].string(),
            .size = held["vmSize"].string(),
            .count = number("count"),
            .autoscales = held["enableAutoScaling"].toBool(),
            .minCount = number("minCount"),
            .maxCount = number("maxCount"),
            .isSpot = sameInArm(held["scaleSetPriority"].string(), "Spot"),
            .isSystem = sameInArm(held["mode"].string(), "System"),
            .zones = stringsOf(held["availabilityZones"]),
            .labels = held["nodeLabels"].map(),
            .taints = stringsOf(held["nodeTaints"]),
            .tags = held["tags"].map(),
            .stored = held.map()};
}

Value AgentPool::toArm() const
{
    Map properties = stored.map();
    for (const char *readOnly : {"provisioningState", "currentOrchestratorVersion", "nodeImageVersion", "eTag"})
        properties.remove(readOnly);
    if (stored.isAbsent()) {
        properties = {{"vmSize", size}, {"osType", "Linux"}, {"mode", isSystem ? "System" : "User"}};
        if (!zones.isEmpty())
            properties.set("availabilityZones", Value::listOf(zones));
        if (isSpot) {
            properties.set("scaleSetPriority", "Spot");
            properties.set("scaleSetEvictionPolicy", "Delete");
            properties.set("spotMaxPrice", -1);
        }
    }
    // AKS refuses a new count for a pool that its autoscaler runs.
    if (!autoscales || !stored["count"].isNumber())
        properties.set("count", count);
    properties.set("enableAutoScaling", autoscales);
    properties.set("minCount", autoscales ? Value(minCount) : Value());
    properties.set("maxCount", autoscales ? Value(maxCount) : Value());
    // Only an empty collection clears what is there; a missing one leaves it.
    const auto setCollection = [&](const char *key, const Value &value) {
        if (value.isSet() || properties[key].isSet())
            properties.set(key, value);
    };
    setCollection("nodeLabels", labels);
    setCollection("nodeTaints", Value::listOf(taints));
    setCollection("tags", tags);
    return Map{{"name", name}, {"properties", properties}};
}

Result<void> AgentPool::validate() const
{
    const QString objection = objectionToPool(*this);
    return objection.isEmpty() ? Result<void>() : failure("invalid-pool", objection);
}

} // namespace pw
