#include "project/Fleet.h"

#include "base/Tr.h"
#include "checks/Checks.h"
#include "checks/ResourceRules.h"
#include "checks/workloads/WorkloadChecks.h"

namespace pw {
namespace {

void collectChangedKeys(const Value &before, const Value &after, const Path &path, QStringList &keys)
{
    if (before == after)
        return;
    if (!before.isMap() || !after.isMap()) {
        keys << path.text();
        return;
    }
    QStringList members = before.map().keys() + after.map().keys();
    members.removeDuplicates();
    for (const QString &member : std::as_const(members))
        collectChangedKeys(before[member], after[member], path / member, keys);
}

/// Its namesake or, after a renaming, the one that had its files.
const EnvironmentSummary *formerSelf(const EnvironmentSummary &now, const Fleet &before, const Fleet &after)
{
    const auto nameOf = [](const EnvironmentSummary &summary) { return summary.environment.name; };
    auto found = std::ranges::find(before, nameOf(now), nameOf);
    if (found == before.end()) {
        found = std::ranges::find_if(before, [&](const EnvironmentSummary &old) {
            return std::ranges::count(after, nameOf(old), nameOf) == 0
                   && std::ranges::equal(old.environment.values.layers, now.environment.values.layers, {},
                                         &ValuesSource::name, &ValuesSource::name);
        });
    }
    return found == before.end() ? nullptr : &*found;
}

EditEffect effectOn(const EnvironmentSummary &now, const EnvironmentSummary &before)
{
    EditEffect effect{.environment = now.environment.name};
    // Messages name lines, which move with any edit.
    const auto isKnown = [&](const Finding &finding) {
        return std::ranges::any_of(before.findings, [&](const Finding &old) {
            return old.severity == finding.severity && old.rule == finding.rule && old.path == finding.path;
        });
    };
    std::ranges::copy_if(now.findings, std::back_inserter(effect.newErrors), [&](const Finding &finding) {
        return finding.severity == Severity::Error && !isKnown(finding);
    });
    if (now.isReadable())
        collectChangedKeys(before.analysis->values().effective, now.analysis->values().effective, {},
                           effect.changedKeys);
    if (now.analysis->values().chart.number != before.analysis->values().chart.number)
        effect.changedKeys.prepend("chartVersion");
    if (!effect.newErrors.empty())
        effect.kind = EditEffect::Kind::Broken;
    else if (!effect.changedKeys.isEmpty())
        effect.kind = EditEffect::Kind::Changed;
    return effect;
}

} // namespace

Findings checkEnvironment(const Environment &environment, const Analysis &analysis, const std::stop_token &stop)
{
    const Surroundings surroundings = environment.surroundings();
    Findings findings = runChecks(analysis, surroundings, stop);
    if (const int used = resourceOfValues(surroundings.cloudResources, analysis.values()); used >= 0) {
        for (const Finding &finding :
             checkResourceFields(environment.cloudResources[static_cast<size_t>(used)].stored()))
            findings.emplace_back(finding).fix.reset();
    }
    std::ranges::move(checkWorkloads(analysis, surroundings, stop), std::back_inserter(findings));
    return findings;
}

EnvironmentSummary EnvironmentSummary::of(const Environment &environment, const std::stop_token &stop)
{
    const AnalysisPtr analysis = std::make_shared<Analysis>(environment.values);
    return {environment, analysis, checkEnvironment(environment, *analysis, stop)};
}

QString EnvironmentSummary::provider() const
{
    return analysis->values().get("global.cloudProvider").display();
}

QString EnvironmentSummary::region() const
{
    return environment.surroundings().regionFor(analysis->values());
}

QStringList EnvironmentSummary::instanceTypes() const
{
    return isReadable() ? analysis->instanceTypeNames() : QStringList();
}

QString EnvironmentSummary::shapeOf(const QString &instanceType) const
{
    const InstanceType *type = isReadable() ? analysis->instanceType(instanceType) : nullptr;
    if (type == nullptr)
        return {};
    const Value &resources = type->resources();
    QStringList parts{Tr::tr("%1 CPU").arg(resources["CPU"].display()), resources["memory"].display()};
    for (const char *device : {"GPU", "TPU"}) {
        if (resources[device].isSet())
            parts << resources[device].display() + " × " + type->accelerators().value(0, device);
    }
    parts.removeAll(QString());
    return parts.join(", ");
}

Fleet summariesOf(const Environments &environments, const Fleet &known, const std::stop_token &stop)
{
    Fleet fleet;
    for (const Environment &environment : environments) {
        if (stop.stop_requested())
            break;
        const auto same = std::ranges::find(known, environment, &EnvironmentSummary::environment);
        fleet.push_back(same != known.end() ? *same : EnvironmentSummary::of(environment, stop));
    }
    return fleet;
}

bool typeDiffersIn(const Fleet &fleet, const QString &instanceType)
{
    List definitions;
    for (const EnvironmentSummary &summary : fleet) {
        if (summary.isReadable())
            definitions.push_back(summary.analysis->rendered().instanceTypes[instanceType]);
    }
    return std::ranges::adjacent_find(definitions, std::not_equal_to()) != definitions.end();
}

std::vector<EditEffect> EditEffect::between(const Fleet &before, const Fleet &after)
{
    std::vector<EditEffect> effects;
    for (const EnvironmentSummary &now : after) {
        const EnvironmentSummary *former = formerSelf(now, before, after);
        effects.push_back(former != nullptr ? effectOn(now, *former) : EditEffect{now.environment.name, Kind::New});
    }
    return effects;
}

QString describeEffects(const std::vector<EditEffect> &effects)
{
    const auto namesOf = [&](EditEffect::Kind kind) {
        QStringList names;
        for (const EditEffect &effect : effects) {
            if (effect.kind == kind)
                names << effect.environment;
        }
        return names.join(", ");
    };
    const QString changed = namesOf(EditEffect::Kind::Changed);
    const QString broken = namesOf(EditEffect::Kind::Broken);
    if (broken.isEmpty())
        return changed.isEmpty() ? QString() : Tr::tr("The unsaved edits change %1.").arg(changed);
    return changed.isEmpty() ? Tr::tr("The unsaved edits break %1.").arg(broken)
                             : Tr::tr("The unsaved edits break %1, and change %2.").arg(broken, changed);
}

} // namespace pw
