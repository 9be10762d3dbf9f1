#include "scheduling/Usage.h"

#include "base/Tr.h"

namespace pw {
namespace {

QString usageFigure(Quantity amount, bool isBytes)
{
    const double figure = static_cast<double>(amount.milli()) / 1000 / (isBytes ? 1 << 30 : 1);
    const QString text = QString::number(figure, 'f', figure < 100 ? 1 : 0);
    return text.endsWith(".0") ? text.chopped(2) : text;
}

} // namespace

Usage Usage::of(const Amounts &amounts)
{
    Usage usage{amounts.value("cpu"), amounts.value("memory"), {}};
    for (const auto &[resource, amount] : amounts.asKeyValueRange()) {
        if (resource.endsWith(u"/gpu"))
            usage.gpu += amount;
    }
    return usage;
}

Usage &Usage::operator+=(const Usage &more)
{
    cpu += more.cpu;
    memory += more.memory;
    gpu += more.gpu;
    return *this;
}

Value Usage::toValue() const
{
    return Map{{"cpu", static_cast<double>(cpu.milli()) / 1000},
               {"memory", static_cast<double>(memory.units())},
               {"gpu", static_cast<double>(gpu.units())}};
}

std::vector<UsageAxis> UsageAxis::all()
{
    return {{Tr::tr("CPU"), &Usage::cpu}, {Tr::tr("Memory"), &Usage::memory}, {Tr::tr("GPU"), &Usage::gpu}};
}

double UsageAxis::share(const Usage &part, const Usage &whole) const
{
    const qint64 most = (whole.*amount).milli();
    return most > 0 ? static_cast<double>((part.*amount).milli()) / static_cast<double>(most) : 0;
}

QString UsageAxis::text(const Usage &usage) const
{
    const bool isBytes = amount == &Usage::memory;
    return usageFigure(usage.*amount, isBytes) + (isBytes ? " GiB" : "");
}

QString UsageAxis::text(const Usage &part, const Usage &whole) const
{
    return Tr::tr("%1 of %2").arg(usageFigure(part.*amount, amount == &Usage::memory), text(whole));
}

} // namespace pw
