#include "base/Names.h"
#include "base/Tr.h"
#include "chart/schema/RuleSubject.h"

namespace pw {

void applyTypeRules(const Value &value, const SchemaType &type, const Path &path, Violations &found)
{
    static const rules::Table table = [] {
        rules::Table all;
        for (const auto add : {rules::addPodRules, rules::addContainerRules, rules::addSecurityRules,
                               rules::addVolumeRules, rules::addPlacementRules, rules::addTrafficRules})
            add(all);
        return all;
    }();
    const auto [first, last] = table.equal_range(type.name);
    for (auto rule = first; rule != last; ++rule)
        rule->second({value, path, found});
}

void checkLabelMap(const Value &map, const Path &path, bool isAnnotations, Violations &found)
{
    for (const auto &[key, value] : map.map()) {
        QString problem = names::labelKeyProblem(key);
        // Only annotations may have capitals in their prefix.
        if (isAnnotations && !problem.isEmpty())
            problem = names::labelKeyProblem(key.toLower());
        if (!problem.isEmpty())
            found.push_back(
                {Violation::Kind::Invalid, path / key, Tr::tr("“%1” is not allowed as a key. %2").arg(key, problem)});
        else if (const QString fault = isAnnotations ? QString() : names::labelValueProblem(value.text());
                 !fault.isEmpty())
            found.push_back({Violation::Kind::Invalid, path / key,
                             Tr::tr("“%1” is not a label value. %2").arg(value.text(), fault)});
    }
}

} // namespace pw
