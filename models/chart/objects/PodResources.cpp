#include "chart/objects/PodResources.h"

#include "base/Tr.h"

namespace pw {
namespace {

void raiseTo(Amounts &amounts, const Amounts &floor)
{
    for (const auto &[name, amount] : floor.asKeyValueRange())
        amounts[name] = std::max(amounts.value(name), amount);
}

} // namespace

Amounts amountsFrom(const Value &map)
{
    Amounts amounts;
    for (const auto &[name, amount] : map.map())
        amounts.insert(name, Quantity::orZero(amount));
    return amounts;
}

void addAmounts(Amounts &sum, const Amounts &more)
{
    for (const auto &[name, amount] : more.asKeyValueRange())
        sum[name] += amount;
}

Amounts containerRequests(const Value &container)
{
    Amounts amounts = amountsFrom(container["resources"]["limits"]);
    for (const auto &[name, amount] : container["resources"]["requests"].map())
        amounts.insert(name, Quantity::orZero(amount));
    return amounts;
}

Amounts podRequests(const Value &pod)
{
    const Value &spec = pod["spec"];
    Amounts sidecars;
    Amounts startUp;
    for (const Value &container : spec["initContainers"].list()) {
        Amounts running = sidecars;
        addAmounts(running, containerRequests(container));
        raiseTo(startUp, running);
        if (container["restartPolicy"].string() == u"Always")
            sidecars = running;
    }
    Amounts total = sidecars;
    for (const Value &container : spec["containers"].list())
        addAmounts(total, containerRequests(container));
    raiseTo(total, startUp);

    // A pod-level limit stands in for its request only where no container asks for that resource.
    for (const auto &[name, amount] : spec["resources"]["limits"].map()) {
        if (!total.contains(name))
            total.insert(name, Quantity::orZero(amount));
    }
    total.insert(amountsFrom(spec["resources"]["requests"]));
    addAmounts(total, amountsFrom(spec["overhead"]));
    return total;
}

Value amountsValue(const Amounts &amounts)
{
    Map map;
    for (const auto &[name, amount] : amounts.asKeyValueRange())
        map.set(name, name == u"memory" || name == u"ephemeral-storage" ? amount.bytesText() : amount.countText());
    return map;
}

QString amountText(const QString &resource, Quantity amount)
{
    if (resource == u"cpu")
        return Tr::tr("%1 CPU").arg(static_cast<double>(amount.milli()) / 1000);
    if (resource == u"memory")
        return Tr::tr("%1 memory").arg(amount.readableBytes());
    if (resource == u"nvidia.com/gpu")
        return Tr::tr("%1 GPU").arg(amount.countText());
    const bool isBytes = resource == u"ephemeral-storage" || resource.startsWith(u"hugepages-");
    return (isBytes ? amount.readableBytes() : amount.countText()) + u' ' + resource;
}

} // namespace pw
