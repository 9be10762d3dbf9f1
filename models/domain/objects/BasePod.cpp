#include "domain/objects/BasePod.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "domain/objects/Annotations.h"
#include "domain/objects/PodResources.h"
#include "domain/objects/StrategicMerge.h"

namespace pw {
namespace {

/// A sidecar gets 50m and 128Mi, or an even share of a shape too small for that.
Value sidecarResources(const Shape &shape, int containers)
{
    const qint64 milliCpu = std::min<qint64>(50, shape.cpu.milli() / containers);
    const qint64 bytes = std::min<qint64>(128 << 20, shape.memory.milli() / 1000 / containers);
    const Value memory = Quantity::fromUnits(bytes).bytesText();
    return Map{{"requests", Map{{"cpu", Quantity::fromMilli(milliCpu).countText()}, {"memory", memory}}},
               {"limits", Map{{"memory", memory}}}};
}

/// What the other containers leave of the shape, and all of its devices.
Value rayResources(const Shape &shape, const Amounts &others)
{
    const Value memory = std::max(shape.memory - others.value("memory"), Quantity()).bytesText();
    Map requests{{"cpu", std::max(shape.cpu - others.value("cpu"), Quantity()).countText()}, {"memory", memory}};
    Map limits{{"memory", memory}};
    for (const auto &[name, amount] : shape.devices) {
        requests.set(name, amount.countText());
        limits.set(name, amount.countText());
    }
    return Map{{"requests", requests}, {"limits", limits}};
}

Amounts requestsBesideRay(const List &containers)
{
    Amounts sum;
    for (const Value &container : containers) {
        if (container["name"] != "ray")
            addAmounts(sum, containerRequests(container));
    }
    return sum;
}

List containersOf(const Shape &shape, Scenario::Role role)
{
    const QStringList sidecars = role == Scenario::Role::Head
                                     ? QStringList{"vector", "anyscaled", "unknown-3", "unknown-4", "activity-probe"}
                                     : QStringList{"vector", "anyscaled", "activity-probe"};
    List containers;
    for (const QString &name : sidecars) {
        containers.emplace_back(Map{{"name", name},
                                    {"image", name == u"vector" ? "vector" : "sidecar"},
                                    {"resources", sidecarResources(shape, static_cast<int>(sidecars.size()) + 1)}});
    }
    const Value ray =
        Map{{"name", "ray"}, {"image", "ray"}, {"resources", rayResources(shape, requestsBesideRay(containers))}};
    containers.insert(containers.begin(), ray);
    // Every leaf must be a node of its own for Preview to tell them apart.
    return mapScalars(containers, [](const Path &, const Value &leaf) { return leaf.withOrigin({}); }).list();
}

/// The overlay may have changed the other containers; Ray still gets the rest, unless it says otherwise.
Value withRayRebalanced(Value pod, const Value &overlay, const Shape &shape)
{
    const List containers = pod["spec"]["containers"].list();
    const auto isRay = [](const Value &container) { return container["name"] == "ray"; };
    const auto ray = std::ranges::find_if(containers, isRay);
    if (ray == containers.end())
        return pod;
    const List &overlaid = overlay["spec"]["containers"].list();
    const auto own = std::ranges::find_if(overlaid, isRay);
    const Value stated = own == overlaid.end() ? Value() : (*own)["resources"];
    const Path resources{"spec", "containers", static_cast<int>(ray - containers.begin()), "resources"};
    const Value rest = rayResources(shape, requestsBesideRay(containers));
    for (const Path &amount : {Path{"requests", "cpu"}, Path{"requests", "memory"}, Path{"limits", "memory"}}) {
        const Value &present = pod.at(resources + amount);
        if (stated.at(amount).isAbsent() && !present.isAbsent() && present != rest.at(amount))
            pod = withValue(pod, resources + amount, rest.at(amount));
    }
    return pod;
}

Result<Preview> withAdvancedConfig(Preview preview, const Value &overlay, const Shape &shape)
{
    if (!overlay.isMap()) {
        return failure("advanced-config", Tr::tr("The advanced configuration is %1.").arg(overlay.typeName()),
                       Tr::tr("Write a partial Pod: a map with “metadata” or “spec”."), overlay.origin());
    }
    return strategicMerge(preview.base, overlay).map([&](const Value &pod) {
        const bool addsContainers = pod["spec"]["containers"].size() > preview.base["spec"]["containers"].size();
        const QString warning = addsContainers ? Tr::tr("New containers are shown last. If the operator orders them as "
                                                        "kubectl does, patches that count containers will miss.")
                                               : QString();
        preview.object = withRayRebalanced(pod, overlay, shape);
        preview.steps.push_back({-1,
                                 Map{{"op", "merge"}, {"path", ""}},
                                 {{}, overlay.origin()},
                                 Step::Status::Applied,
                                 warning,
                                 preview.object});
        if (addsContainers)
            preview.notes << warning;
        return preview;
    });
}

} // namespace

Map podAnnotations(const InstanceType &type, const Scenario &scenario)
{
    const QString accelerator = type.accelerators().value(0);
    return {{annotations::instanceType, type.name},
            {annotations::marketType, scenario.market == Market::Spot ? "SPOT" : "ON_DEMAND"},
            {annotations::nodeType, roleNames()[static_cast<int>(scenario.role)]},
            {annotations::acceleratorType, accelerator.isEmpty() ? Value() : Value(accelerator)},
            {annotations::zone, scenario.zone.isEmpty() ? Value() : Value(scenario.zone)}};
}

Result<Preview> basePod(const InstanceType &type, const Scenario &scenario)
{
    const Result<Shape> shape = type.shape();
    if (!shape)
        return failure(shape.error());
    const QString role = roleNames()[static_cast<int>(scenario.role)];
    const Map annotations = podAnnotations(type, scenario);
    const Value pod =
        Map{{"apiVersion", "v1"},
            {"kind", "Pod"},
            {"metadata",
             Map{{"name", "ray-" + role}, {"labels", Map{{"ray-node-type", role}}}, {"annotations", annotations}}},
            {"spec", Map{{"containers", containersOf(*shape, scenario.role)}}}};
    const Preview preview{pod, pod, {}, {}};
    return scenario.advancedConfig.isNil() ? preview : withAdvancedConfig(preview, scenario.advancedConfig, *shape);
}

QString overdraftNote(const Value &pod, const Shape &shape)
{
    const Amounts requested = podRequests(pod);
    if (requested.value("cpu") <= shape.cpu && requested.value("memory") <= shape.memory)
        return {};
    return Tr::tr("The containers ask for %1 CPU and %2 in all, more than the instance type's %3 CPU and %4. "
                  "Nodes need room for the larger amount.")
        .arg(requested.value("cpu").countText(), requested.value("memory").bytesText(), shape.cpu.countText(),
             shape.memory.bytesText());
}

} // namespace pw
