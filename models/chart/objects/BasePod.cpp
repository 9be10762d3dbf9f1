#include "chart/objects/BasePod.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/objects/PodResources.h"
#include "chart/objects/StrategicMerge.h"
#include "chart/patches/Annotations.h"

// Hundreds of pods are made for one check, and these literals cost no allocation.
using namespace Qt::StringLiterals;

namespace pw {
namespace {

constexpr qint64 sidecarMilliCpu = 50;
constexpr qint64 sidecarBytes = 128 << 20;

/// The containers beside Ray's, and what they ask for in all.
struct Sidecars {
    Sidecars(Scenario::Role role, qint64 milliCpu, qint64 bytes)
    {
        for (const QString &name : namesFor(role)) {
            containers.push_back(containerOf({name, Quantity::fromMilli(milliCpu), Quantity::fromUnits(bytes)}));
            addAmounts(requests, containerRequests(containers.back()));
        }
    }

    explicit Sidecars(const MeasuredPod &pod) : requests{{u"cpu"_s, pod.cpuFromRay}, {u"memory"_s, pod.memoryFromRay}}
    {
        for (const MeasuredPod::Sidecar &sidecar : pod.sidecars)
            (sidecar.isNative ? nativeContainers : containers).push_back(containerOf(sidecar));
    }

    static Value containerOf(const MeasuredPod::Sidecar &sidecar)
    {
        // Every leaf must be a node of its own for Preview to tell them apart.
        const QString memory = sidecar.memory.bytesText();
        return Map{{"name", sidecar.name},
                   {"image", sidecar.name == u"vector" ? "vector" : "sidecar"},
                   {"restartPolicy", sidecar.isNative ? Value("Always") : Value()},
                   {"resources", Map{{"requests", Map{{"cpu", sidecar.cpu.countText()}, {"memory", memory}}},
                                     {"limits", sidecar.memory.isZero() ? Value() : Map{{"memory", memory}}}}}};
    }

    static const QStringList &namesFor(Scenario::Role role)
    {
        static const QStringList head{"vector", "anyscaled", "unknown-3", "unknown-4", "activity-probe"};
        static const QStringList worker{"vector", "anyscaled", "activity-probe"};
        return role == Scenario::Role::Head ? head : worker;
    }

    /// A sidecar gets 50m and 128Mi, or an even share of a shape too small for that.
    static Sidecars of(const Shape &shape, Scenario::Role role)
    {
        static const std::array usual{Sidecars(Scenario::Role::Head, sidecarMilliCpu, sidecarBytes),
                                      Sidecars(Scenario::Role::Worker, sidecarMilliCpu, sidecarBytes)};
        const qint64 shares = namesFor(role).size() + 1;
        const qint64 milliCpu = std::min(sidecarMilliCpu, shape.cpu.milli() / shares);
        const qint64 bytes = std::min(sidecarBytes, shape.memory.milli() / 1000 / shares);
        return milliCpu == sidecarMilliCpu && bytes == sidecarBytes ? usual.at(static_cast<size_t>(role))
                                                                    : Sidecars(role, milliCpu, bytes);
    }

    List containers;
    List nativeContainers;
    /// What Ray's container leaves to them.
    Amounts requests;
};

/// A head has two sidecars more than a worker, after the first two. The rest are taken to be alike.
MeasuredPod measuredAs(Scenario::Role role, const MeasuredPods &measured)
{
    constexpr int common = 2;
    constexpr int headOnly = 2;
    const bool isHead = role == Scenario::Role::Head;
    if (const std::optional<MeasuredPod> &own = isHead ? measured.head : measured.worker)
        return *own;
    MeasuredPod pod = (isHead ? measured.worker : measured.head).value_or(MeasuredPod());
    const auto count = std::ranges::count(pod.sidecars, false, &MeasuredPod::Sidecar::isNative);
    for (int index = common; index < common + headOnly; ++index) {
        if (isHead && count >= common) {
            const MeasuredPod::Sidecar added{Sidecars::namesFor(role)[index], Quantity::fromMilli(sidecarMilliCpu),
                                             Quantity::fromUnits(sidecarBytes)};
            pod.sidecars.insert(pod.sidecars.begin() + index, added);
            pod.cpuFromRay += pod.cpuFromRay.isZero() ? Quantity() : added.cpu;
            pod.memoryFromRay += pod.memoryFromRay.isZero() ? Quantity() : added.memory;
        } else if (!isHead && count > common + headOnly) {
            pod.cpuFromRay = std::max(pod.cpuFromRay - pod.sidecars[common].cpu, Quantity());
            pod.memoryFromRay = std::max(pod.memoryFromRay - pod.sidecars[common].memory, Quantity());
            pod.sidecars.erase(pod.sidecars.begin() + common);
        }
    }
    return pod;
}

/// What the other containers leave of the shape, and all of its devices.
Value rayResources(const Shape &shape, const Amounts &others)
{
    const QString memory = std::max(shape.memory - others.value(u"memory"_s), Quantity()).bytesText();
    Map requests{{u"cpu"_s, std::max(shape.cpu - others.value(u"cpu"_s), Quantity()).countText()},
                 {u"memory"_s, memory}};
    Map limits{{u"memory"_s, memory}};
    for (const auto &[name, amount] : shape.devices) {
        requests.set(name, amount.countText());
        limits.set(name, amount.countText());
    }
    return Map{{u"requests"_s, std::move(requests)}, {u"limits"_s, std::move(limits)}};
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

Map specOf(const Shape &shape, Scenario::Role role, const MeasuredPods &measured)
{
    Sidecars sidecars = measured.isEmpty() ? Sidecars::of(shape, role) : Sidecars(measuredAs(role, measured));
    static const Map rayItself{{"name", "ray"}, {"image", "ray"}};
    const Value ray = rayItself.with(u"resources"_s, rayResources(shape, sidecars.requests));
    sidecars.containers.insert(sidecars.containers.begin(), ray);
    return {{u"initContainers"_s, sidecars.nativeContainers.empty() ? Value() : Value(sidecars.nativeContainers)},
            {u"containers"_s, std::move(sidecars.containers)}};
}

Map namesOfRole(Scenario::Role role)
{
    const QString name = roleNames()[static_cast<int>(role)];
    return {{"name", "ray-" + name}, {"labels", Map{{"ray-node-type", name}}}};
}

/// The overlay may have changed the other containers; Ray still gets the rest, unless it says otherwise.
Value withRayRebalanced(Value pod, const Value &base, const Value &overlay)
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
    Amounts whole;
    for (const Value &container : base["spec"]["containers"].list())
        addAmounts(whole, containerRequests(container));
    const Value rest =
        rayResources({.cpu = whole[u"cpu"_s], .memory = whole[u"memory"_s]}, requestsBesideRay(containers));
    for (const Path &amount : {Path{"requests", "cpu"}, Path{"requests", "memory"}, Path{"limits", "memory"}}) {
        const Value &present = pod.at(resources + amount);
        if (stated.at(amount).isAbsent() && !present.isAbsent() && present != rest.at(amount))
            pod = withValue(pod, resources + amount, rest.at(amount));
    }
    return pod;
}

Result<Preview> withAdvancedConfig(Preview preview, const Value &overlay)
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
        preview.object = withRayRebalanced(pod, preview.base, overlay);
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

Result<Preview> basePod(const InstanceType &type, const Scenario &scenario, const MeasuredPods &measured)
{
    const Result<Shape> shape = type.shape();
    if (!shape)
        return failure(shape.error());
    static const Map kind{{"apiVersion", "v1"}, {"kind", "Pod"}};
    static const std::array names{namesOfRole(Scenario::Role::Head), namesOfRole(Scenario::Role::Worker)};
    const Map &metadata = names.at(static_cast<size_t>(scenario.role));
    const Value pod = kind.with(u"metadata"_s, metadata.with(u"annotations"_s, podAnnotations(type, scenario)))
                          .with(u"spec"_s, specOf(*shape, scenario.role, measured));
    const Preview preview{pod, pod, {}, {}};
    return scenario.advancedConfig.isNil() ? preview : withAdvancedConfig(preview, scenario.advancedConfig);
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
