#include "chart/rules/ExactRendering.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/values/ExactChart.h"

namespace pw {
namespace {

Rendered builtInOver(Values values, const Value &defaults)
{
    values.layOver(defaults);
    return renderChart(values);
}

PatchEntry tracedEntry(const Value &spec, const Values &values, std::vector<PatchEntry> &expected)
{
    if (const auto same = std::ranges::find(expected, spec, &PatchEntry::spec); same != expected.end()) {
        PatchEntry entry = *same;
        expected.erase(same);
        return entry;
    }
    if (const std::optional<Path> path = pathOfValue(values.user, spec))
        return PatchEntry::written(values.user.at(*path), *path);
    PatchEntry entry = PatchEntry::written(spec, {});
    entry.isUsers = false;
    for (PatchOperation &operation : entry.operations)
        operation.cause = entry.cause;
    return entry;
}

Value tracedType(const QString &name, const Value &spec, const Values &values, const Rendered &expected)
{
    if (expected.instanceTypes[name] == spec)
        return expected.instanceTypes[name];
    const std::optional<Path> path = pathOfValue(values.user, spec, name);
    return path ? values.user.at(*path) : spec;
}

} // namespace

Rendered renderExactly(const Values &values)
{
    const ExactChart &chart = *values.exactChart;
    Rendered expected = builtInOver(values, merged(values.builtInDefaults(), chart.defaults));
    if (!values.isRenderedExactly() || !chart.refusal.isEmpty()) {
        // A built-in refusal has a place and a remedy, so it is kept where Helm speaks of the same key.
        const QString said = values.isRenderedExactly() ? chart.refusal : QString();
        std::erase_if(expected.refusals, [&](const Refusal &refusal) {
            return refusal.path.isEmpty()
                   || !said.contains(refusal.kind == Refusal::Kind::BadValue ? refusal.path.last().key()
                                                                             : refusal.path.text());
        });
        if (expected.refusals.empty() && !said.isEmpty())
            expected.refusals.push_back({Refusal::Kind::BadValue, {}, said, {}});
        return expected;
    }
    Rendered rendered;
    Map types;
    for (const auto &[name, spec] : chart.instanceTypes.map())
        types.set(name, tracedType(name, spec, values, expected));
    rendered.instanceTypes = types;
    for (const Value &spec : chart.patches.list())
        rendered.patches.push_back(tracedEntry(spec, values, expected.patches));
    return rendered;
}

QStringList builtInDifferences(const Values &values, const Rendered &exact)
{
    if (!values.isRenderedExactly() || !exact.refusals.empty())
        return {};
    const Rendered builtIn = builtInOver(values, values.builtInDefaults());
    QStringList sentences;
    for (const auto &[name, spec] : merged(builtIn.instanceTypes, exact.instanceTypes).map().sorted()) {
        if (builtIn.instanceTypes[name].isAbsent())
            sentences << Tr::tr("Only this chart gives the instance type %1.").arg(name);
        else if (exact.instanceTypes[name].isAbsent())
            sentences << Tr::tr("Only the built-in rules give the instance type %1.").arg(name);
        else if (builtIn.instanceTypes[name] != exact.instanceTypes[name])
            sentences << Tr::tr("This chart and the built-in rules differ on the instance type %1.").arg(name);
    }
    const qsizetype aboutTypes = sentences.size();
    const auto addMissing = [&](const Rendered &from, const Rendered &other, const QString &sentence) {
        for (const PatchEntry &entry : from.patches) {
            if (std::ranges::count(other.patches, entry.spec, &PatchEntry::spec) == 0)
                sentences << sentence.arg(entry.kind(), entry.summary());
        }
    };
    addMissing(exact, builtIn, Tr::tr("Only this chart gives this %1 patch: %2."));
    addMissing(builtIn, exact, Tr::tr("Only the built-in rules give this %1 patch: %2."));
    if (sentences.size() == aboutTypes && builtIn.patchList() != exact.patchList())
        sentences << Tr::tr("This chart puts the patches in another order than the built-in rules do.");
    return sentences;
}

} // namespace pw
