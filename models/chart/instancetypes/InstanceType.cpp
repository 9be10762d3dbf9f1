#include "chart/instancetypes/InstanceType.h"

#include "base/Tr.h"
#include "chart/values/KeyCatalogue.h"

namespace pw {

TypeSections::TypeSections(Layout layout)
    : defaults(layout == Layout::Flat ? Path{"defaultInstanceTypes"} : Path{"workloads", "instanceTypes", "defaults"}),
      additional(layout == Layout::Flat ? Path{"additionalInstanceTypes"}
                                        : Path{"workloads", "instanceTypes", "additional"})
{}

std::vector<InstanceType> InstanceType::listFrom(const Value &rendered, const Values &values)
{
    const TypeSections sections(values.layout());
    const bool defaultsOn =
        values.layout() == Layout::Flat || values.get("workloads.instanceTypes.enableDefaults").isSet();
    const Value defaults = defaultsOn ? values.effective.at(sections.defaults) : Value();
    const Value &additional = values.effective.at(sections.additional);
    const Value &charts = chartDefaults(values.layout()).at(sections.defaults);
    std::vector<InstanceType> types;
    for (const auto &[name, spec] : rendered.map()) {
        if (spec.isNull())
            continue;
        const bool isAdditional = !additional[name].isNil();
        const Home home = isAdditional           ? (defaults[name].isNil() ? Home::Additional : Home::Both)
                          : spec == charts[name] ? Home::Default
                                                 : Home::ChangedDefault;
        types.push_back({name, spec, home, (isAdditional ? sections.additional : sections.defaults) / name});
    }
    return types;
}

QStringList InstanceType::accelerators() const
{
    const Value &listed = resources()["accelerators"];
    QStringList names = listed.isString() && listed.isSet() ? QStringList{listed.string()} : stringsOf(listed);
    for (const auto &[key, amount] : resources().map()) {
        if (key.startsWith(acceleratorKeyPrefix) && amount.isSet())
            names << key.mid(acceleratorKeyPrefix.size());
    }
    if (names.size() > 1)
        names.removeDuplicates();
    return names;
}

Result<Shape> InstanceType::shape() const
{
    Shape shape;
    for (const auto &[key, value] : resources().map()) {
        const bool isDevice = key == u"GPU" || key == u"TPU" || isExtendedResource(key);
        if ((!isDevice && key != u"CPU" && key != u"memory") || value.isNull())
            continue;
        Result<Quantity> amount = Quantity::from(value);
        if (amount && amount->milli() < 0)
            amount =
                failure("quantity", Tr::tr("%1 is negative.").arg(value.display()), Tr::tr("Remove the minus sign."));
        if (!amount) {
            return failure("quantity", Tr::tr("%1 of %2: %3").arg(key, name, amount.error().message),
                           amount.error().hint, value.origin());
        }
        if (!isDevice)
            (key == u"CPU" ? shape.cpu : shape.memory) = *amount;
        else if (!amount->isZero())
            shape.devices[key == u"GPU" ? gpuResource : key == u"TPU" ? tpuResource : key] = *amount;
    }
    return shape;
}

bool isExtendedResource(const QString &key)
{
    if (key == tpuHostsKey || key == tpuSlicesKey || key.startsWith(acceleratorKeyPrefix))
        return false;
    return key.contains(u'/') || key == u"ephemeral-storage" || key.startsWith(u"hugepages-");
}

} // namespace pw
