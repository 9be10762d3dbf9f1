#include "chart/objects/Placement.h"

#include "base/Tr.h"
#include "yaml/YamlWriter.h"

namespace pw {

QStringList placementOf(const Value &spec)
{
    QStringList lines;
    for (const auto &[key, value] : spec["nodeSelector"].map())
        lines << Tr::tr("Needs the node label %1=%2").arg(key, value.display());
    QStringList alternatives;
    for (const Value &term :
         spec["affinity"]["nodeAffinity"]["requiredDuringSchedulingIgnoredDuringExecution"]["nodeSelectorTerms"]
             .list()) {
        QStringList conditions;
        for (const Value &each : term["matchExpressions"].list())
            conditions << (each["key"].display() + u' ' + each["operator"].display() + u' '
                           + (each["values"].isSet() ? toFlowYaml(each["values"]) : QString()))
                              .trimmed();
        alternatives << conditions.join(Tr::tr(" and "));
    }
    if (!alternatives.isEmpty())
        lines << Tr::tr("Needs %1").arg(alternatives.join(Tr::tr(", or ")));
    for (const Value &each : spec["tolerations"].list())
        lines << Tr::tr("Accepts the taint %1")
                     .arg(each["key"].display() + (each["value"].isSet() ? u'=' + each["value"].display() : QString()));
    lines.removeDuplicates();
    return lines;
}

} // namespace pw
