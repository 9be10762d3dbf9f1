#include "chart/instancetypes/TypeFields.h"

#include "base/Names.h"
#include "base/Tree.h"
#include "chart/instancetypes/Accelerators.h"
#include "chart/instancetypes/InstanceType.h"
#include "yaml/Scalars.h"

#include <QRegularExpression>

namespace pw {
namespace {

Path placeOf(const Value &spec, TypeField field)
{
    switch (field) {
    case TypeField::Cpu:
        return {"resources", "CPU"};
    case TypeField::Memory:
        return {"resources", "memory"};
    case TypeField::Gpu:
        return {"resources", "GPU"};
    case TypeField::Tpu:
        return {"resources", "TPU"};
    case TypeField::TpuTopology:
        return {"nodeSelector", tpuTopologyLabel};
    case TypeField::TpuHosts:
        return spec[tpuHostsKey].isAbsent() ? Path{"resources", tpuHostsKey} : Path{tpuHostsKey};
    case TypeField::Architecture:
        return {"cpuArchitecture"};
    case TypeField::NodeSelector:
        return {"nodeSelector"};
    case TypeField::Tolerations:
        return {"tolerations"};
    default:
        return {"resources"};
    }
}

bool hasOwnField(const QString &resourceKey)
{
    static const QStringList keys{"CPU", "memory", "GPU", "TPU", "accelerators", tpuHostsKey};
    return keys.contains(resourceKey) || resourceKey.startsWith(acceleratorKeyPrefix);
}

Value withoutEmptySelector(const Value &spec)
{
    return spec["nodeSelector"] == Value(Map()) ? withValue(spec, {"nodeSelector"}, {}) : spec;
}

Value withAccelerator(Value spec, const QString &name)
{
    const QString old = typeField(spec, TypeField::Accelerator).string();
    const Path oldKey{"resources", acceleratorKeyPrefix + old};
    const Path list{"resources", "accelerators"};
    if (const Value amount = spec.at(oldKey); !amount.isAbsent()) {
        spec = withValue(spec, oldKey, {});
        spec = withValue(spec, {"resources", acceleratorKeyPrefix + name}, name.isEmpty() ? Value() : amount);
    } else {
        spec = name.isEmpty() ? withValue(spec, list, {}) : withValue(spec, list / 0, name);
    }
    // The chart has no label table for TPUs, so the type itself must select the nodes.
    const Path label{"nodeSelector", tpuAcceleratorLabel};
    if (spec.at(label).string() != gkeTpuLabelValue(old))
        return spec;
    const QString labelValue = gkeTpuLabelValue(name);
    return withoutEmptySelector(withValue(spec, label, labelValue.isEmpty() ? Value() : Value(labelValue)));
}

QString countInName(const Value &amount, qint64 milliPerUnit)
{
    return QString::number((Quantity::orZero(amount).milli() + milliPerUnit / 2) / milliPerUnit);
}

} // namespace

Value typeField(const Value &spec, TypeField field)
{
    if (field == TypeField::Accelerator)
        return InstanceType{{}, spec}.accelerators().value(0);
    if (field != TypeField::OtherResources)
        return spec.at(placeOf(spec, field));
    Map others;
    for (const auto &[key, value] : spec["resources"].map()) {
        if (!hasOwnField(key))
            others.set(key, value);
    }
    return others;
}

Value withTypeField(const Value &spec, TypeField field, const Value &value)
{
    if (field == TypeField::Accelerator)
        return withAccelerator(spec, value.string());
    if (field != TypeField::OtherResources)
        return withoutEmptySelector(withValue(spec, placeOf(spec, field), value.isSet() ? value : Value()));
    Map resources;
    for (const auto &[key, amount] : spec["resources"].map())
        resources.set(key, hasOwnField(key) ? amount : value[key]);
    for (const auto &[key, amount] : value.map())
        resources.set(key, amount.isString() && amount.isSet() ? amountFromText(amount.string()) : amount);
    return withValue(spec, {"resources"}, resources);
}

Value amountFromText(const QString &text)
{
    static const QRegularExpression plainNumber(R"(\A(0|[1-9]\d{0,14})(\.\d*[1-9])?\z)");
    const QString trimmed = text.trimmed();
    if (trimmed.isEmpty())
        return {};
    return plainNumber.match(trimmed).hasMatch() ? plainScalar(trimmed) : Value(trimmed);
}

QString suggestedTypeName(const Value &spec, const QStringList &taken)
{
    const Value &memory = typeField(spec, TypeField::Memory);
    const qint64 gigabyte = memory.string().endsWith(u'G') ? 1'000'000'000 : 1 << 30;
    QString name =
        countInName(typeField(spec, TypeField::Cpu), 1000) + "CPU-" + countInName(memory, 1000 * gigabyte) + "GB";

    const QString accelerator = typeField(spec, TypeField::Accelerator).display();
    for (const auto &[field, generic] : {std::pair{TypeField::Gpu, "GPU"}, std::pair{TypeField::Tpu, "TPU"}}) {
        if (const Value count = typeField(spec, field); !Quantity::orZero(count).isZero())
            name += u'-' + countInName(count, 1000) + u'x' + (accelerator.isEmpty() ? generic : accelerator);
    }
    if (const Value topology = typeField(spec, TypeField::TpuTopology); topology.isSet())
        name += u'-' + topology.display();
    name = names::asInstanceTypeName(name);

    QString unique = name;
    for (int copy = 2; taken.contains(unique); ++copy)
        unique = name + u'-' + QString::number(copy);
    return unique;
}

int chipsInTopology(const QString &topology)
{
    static const QRegularExpression form(R"(\A[1-9]\d{0,2}(x[1-9]\d{0,2}){1,2}\z)");
    if (!form.match(topology).hasMatch())
        return 0;
    int chips = 1;
    for (const QString &side : topology.split(u'x'))
        chips *= side.toInt();
    return chips;
}

} // namespace pw
