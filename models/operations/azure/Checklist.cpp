#include "operations/azure/Checklist.h"

#include "base/Tr.h"
#include "checks/Checks.h"
#include "checks/ResourceRules.h"
#include "operations/azure/Cors.h"

#include <algorithm>

namespace pw {

std::vector<ChecklistItem> checklistOf(const CloudResource &resource, const Analysis &analysis,
                                       const std::set<ChecklistItem::Step> &seen)
{
    using enum ChecklistItem::Step;
    using enum ChecklistItem::State;
    const int faults = countOf(checkResourceFields(resource.toValue()), Severity::Error);
    const bool exists = !resource.id.isEmpty();
    const bool agrees = analysis.values().get("global.cloudDeploymentId").display() == resource.id
                        && countOf(mismatchesWith(analysis, resource), Severity::Error) == 0;
    const bool hasAddress = std::ranges::any_of(
        std::array{"networking.gateway.hostname", "networking.gateway.ip", "networking.ingress.address"},
        [&](const char *key) { return analysis.values().get(key).isSet(); });
    const QString needsFields = faults > 0 ? Tr::tr("Needs sound fields") : QString();
    const QString needsId = exists ? QString() : Tr::tr("Needs the resource's ID");
    const QString needsValues = !exists ? needsId : agrees ? QString() : Tr::tr("Needs the operator's values");

    std::vector<ChecklistItem> items;
    const auto add = [&](ChecklistItem::Step step, const QString &obstacle, bool isDone, const QString &done,
                         const QString &open) {
        items.push_back(!obstacle.isEmpty() ? ChecklistItem{step, Blocked, obstacle}
                        : isDone            ? ChecklistItem{step, Done, done}
                                            : ChecklistItem{step, Open, open});
    };
    add(Fields, {}, faults == 0, Tr::tr("All are sound"), Tr::tr("%n problem(s)", nullptr, faults));
    if (resource.knownProvider() == Provider::Generic)
        items.push_back({Access, NotNeeded, Tr::tr("The storage is your own")});
    else
        add(Access, {}, seen.contains(Access), Tr::tr("Both are in place"), Tr::tr("Not checked yet"));
    add(Create, exists ? QString() : needsFields, exists, resource.id, Tr::tr("It has no ID yet"));
    add(Operator, needsId, agrees, Tr::tr("The values agree"), Tr::tr("The values differ"));
    add(Gateway, needsValues, hasAddress, Tr::tr("The values have its address"), Tr::tr("The values have no address"));
    add(Cors, needsFields, seen.contains(Cors) || seen.contains(Access), Tr::tr("The console is allowed"),
        Tr::tr("Not checked yet"));
    add(Verify, needsValues, seen.contains(Verify), Tr::tr("Passed"), Tr::tr("Not checked yet"));
    add(Job, needsValues, seen.contains(Job), Tr::tr("Submitted"), Tr::tr("Not submitted yet"));
    // A bucket and an identity that the fields name are taken to be there, so checking them holds nothing up.
    const auto isDue = [](const ChecklistItem &item) { return item.state == Open && item.step != Access; };
    if (const auto first = std::ranges::find_if(items, isDue); first != items.end())
        first->state = Next;
    return items;
}

} // namespace pw
