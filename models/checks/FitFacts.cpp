#include "checks/FitFacts.h"

#include "base/Tr.h"
#include "chart/objects/PodResources.h"

namespace pw {
namespace {

/// Lowers the type by what the pod has too much, so that what patches add is allowed for.
std::optional<Remedy> lowering(const InstanceType &type, const QString &resource, Quantity excess)
{
    const Result<Shape> shape = type.shape();
    if (!shape || (resource != u"cpu" && resource != u"memory"))
        return std::nullopt;
    const bool isCpu = resource == u"cpu";
    const qint64 most = isCpu ? (shape->cpu - excess).milli() / 1000 : (shape->memory - excess).units() >> 30;
    if (most < 1)
        return std::nullopt;
    const Value amount = isCpu ? Value(static_cast<double>(most)) : Value(QString::number(most) + "Gi");
    return Remedy{.title = Tr::tr("Set to %1").arg(amount.display()),
                  .path = type.path / "resources" / (isCpu ? "CPU" : "memory"),
                  .value = amount};
}

Remedy tolerating(const InstanceType &type, const Taint &taint)
{
    List tolerations = type.spec["tolerations"].list();
    tolerations.emplace_back(
        taint.value.isEmpty()
            ? Map{{"key", taint.key}, {"operator", "Exists"}, {"effect", taint.effect}}
            : Map{{"key", taint.key}, {"operator", "Equal"}, {"value", taint.value}, {"effect", taint.effect}});
    return {.title = Tr::tr("Tolerate it"), .path = type.path / "tolerations", .value = tolerations};
}

Fact resourceFact(const InstanceType &type, const QString &resource, Quantity wanted, Quantity free)
{
    return {resource == u"cpu"      ? Tr::tr("CPU")
            : resource == u"memory" ? Tr::tr("Memory")
                                    : resource,
            amountText(resource, wanted), free.isZero() ? Tr::tr("none") : amountText(resource, free),
            lowering(type, resource, wanted - free)};
}

Fact labelFact(const NodePool &pool, const QString &key, const QString &wanted, const Value &found)
{
    Fact fact{Tr::tr("Label"), key + u'=' + wanted, found.isAbsent() ? Tr::tr("none") : found.display(), {}};
    // A label that the node has with another value says that this is another kind of node.
    if (found.isAbsent() && !pool.provisioner)
        fact.remedy = {Tr::tr("Add to the pool"), pool.name, {"labels", key}, wanted};
    return fact;
}

} // namespace

std::vector<Fact> missingOn(const NodePool &pool, const Node &node, const InstanceType &type, const PodNeeds &pod)
{
    const Amounts room = pool.roomOn(node);
    std::vector<Fact> facts;
    for (const Obstacle &obstacle : pod.obstaclesOn(node, room)) {
        const QString &subject = obstacle.subject;
        const auto taint = std::ranges::find(node.taints, subject, &Taint::text);
        if (obstacle.kind == Obstacle::Kind::Resource)
            facts.push_back(resourceFact(type, subject, pod.requests.value(subject), room.value(subject)));
        else if (obstacle.kind == Obstacle::Kind::Label)
            facts.push_back(
                labelFact(pool, subject, pod.spec["nodeSelector"][subject].display(), node.labels[subject]));
        else if (taint != node.taints.end())
            facts.push_back({Tr::tr("Taint"), Tr::tr("none"), subject, tolerating(type, *taint)});
        else
            facts.push_back({Tr::tr("Placement"), subject, obstacle.text, {}});
        // The default of the same name would win over an edit at the type's path.
        if (Fact &fact = facts.back();
            fact.remedy && fact.remedy->pool.isEmpty() && type.home == InstanceType::Home::Both)
            fact.remedy.reset();
    }
    return facts;
}

} // namespace pw
