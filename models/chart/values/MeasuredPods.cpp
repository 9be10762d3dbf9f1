#include "chart/values/MeasuredPods.h"

#include "base/Tr.h"

namespace pw {
namespace {

tl::unexpected<Error> misshapenMeasure(const Value &at)
{
    return failure("project-file", Tr::tr("“measuredPods” has a “head” or a “worker”, each with a list of sidecars."),
                   Tr::tr("For example: worker: {sidecars: [{name: vector, cpu: 100m, memory: 256Mi}]}"), at.origin());
}

Result<void> readMeasure(const Value &written, Quantity &cpu, Quantity &memory)
{
    for (const auto &[key, amount] : {std::pair{"cpu", &cpu}, std::pair{"memory", &memory}}) {
        const Result<Quantity> read = written[key].isNil() ? Quantity() : Quantity::from(written[key]);
        if (!read)
            return failure("project-file", read.error().message, read.error().hint, written[key].origin());
        if (*read < Quantity())
            return failure("project-file", Tr::tr("A request cannot be negative."), {}, written[key].origin());
        *amount = *read;
    }
    return {};
}

Result<MeasuredPod> measuredPodFrom(const Value &written)
{
    const Value &fromRay = written["takenFromRay"];
    if (!written["sidecars"].isList() || (!fromRay.isNil() && !fromRay.isMap()))
        return misshapenMeasure(written);
    MeasuredPod pod{.source = written["source"].display()};
    for (const Value &item : written["sidecars"].list()) {
        if (!item["name"].isSet())
            return misshapenMeasure(item);
        MeasuredPod::Sidecar sidecar{.name = item["name"].display(), .isNative = item["native"].toBool()};
        if (const Result<void> read = readMeasure(item, sidecar.cpu, sidecar.memory); !read)
            return failure(read.error());
        pod.sidecars.push_back(sidecar);
    }
    return readMeasure(fromRay, pod.cpuFromRay, pod.memoryFromRay).map([&] { return pod; });
}

Value measuredPodValue(const std::optional<MeasuredPod> &pod)
{
    if (!pod)
        return {};
    List sidecars;
    for (const MeasuredPod::Sidecar &sidecar : pod->sidecars) {
        sidecars.emplace_back(Map{{"name", sidecar.name},
                                  {"cpu", sidecar.cpu.countText()},
                                  {"memory", sidecar.memory.bytesText()},
                                  {"native", Value(sidecar.isNative).ifSet()}});
    }
    return Map{{"source", Value(pod->source).ifSet()},
               {"takenFromRay", Map{{"cpu", pod->cpuFromRay.countText()}, {"memory", pod->memoryFromRay.bytesText()}}},
               {"sidecars", sidecars}};
}

} // namespace

Result<MeasuredPods> MeasuredPods::from(const Value &written)
{
    if (!written.isMap())
        return misshapenMeasure(written);
    MeasuredPods pods;
    for (const auto &[role, pod] : {std::pair{"head", &pods.head}, std::pair{"worker", &pods.worker}}) {
        if (written[role].isNil())
            continue;
        const Result<MeasuredPod> read = measuredPodFrom(written[role]);
        if (!read)
            return failure(read.error());
        *pod = *read;
    }
    return pods;
}

Value MeasuredPods::toValue() const
{
    return Map{{"head", measuredPodValue(head)}, {"worker", measuredPodValue(worker)}};
}

} // namespace pw
