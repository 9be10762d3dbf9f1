#include "chart/analysis/Analysis.h"

#include "base/Spelling.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/objects/BaseNetworking.h"
#include "chart/objects/BasePod.h"
#include "chart/rules/ExactRendering.h"

#include "chart/patches/LivePatching.h"
#include <algorithm>

namespace pw {

Analysis::Analysis(ValuesInput input)
    : m_input(std::move(input)), m_values(Values::read(m_input)),
      m_rendered(isExact() ? renderExactly(m_values) : renderChart(m_values)), m_engine(m_rendered.patches),
      m_types(InstanceType::listFrom(m_rendered.instanceTypes, m_values))
{
    m_input.layers = m_values.layers;
    for (size_t index = 0; index < m_types.size(); ++index)
        m_typeIndexes.insert(m_types[index].name, index);
}

const InstanceType *Analysis::instanceType(const QString &name) const
{
    const auto found = m_typeIndexes.constFind(name);
    return found == m_typeIndexes.constEnd() ? nullptr : &m_types[*found];
}

QStringList Analysis::instanceTypeNames() const
{
    QStringList names;
    std::ranges::transform(m_types, std::back_inserter(names), &InstanceType::name);
    return names;
}

const Redactor &Analysis::redactor() const
{
    std::call_once(m_redactorMade, [this] { m_redactor.emplace(m_values); });
    return *m_redactor;
}

QString Analysis::chartCaveat() const
{
    const ChartVersion &chart = m_values.chart;
    if (chart.isAssumed && chart.layout() == Layout::Flat) {
        return Tr::tr("These are flat values, so they are read as chart 0.9.2 reads them. 1.x charts ignore flat "
                      "keys. Name the chart version, or migrate the file.");
    }
    if (isExact() || chart.hasBuiltInRules())
        return {};
    return Tr::tr("Chart %1 has no built-in rules, so those of %2 are used. Its own patches need --chart, or exact "
                  "mode in the window.")
        .arg(chart.text(), chart.standIn().text());
}

std::vector<Error> Analysis::obstacles() const
{
    if (!m_values.errors.empty())
        return m_values.errors;
    std::vector<Error> errors;
    for (const Refusal &refusal : m_rendered.refusals)
        errors.push_back({"chart-refuses", refusal.message, refusal.hint, nearestOrigin(m_values.user, refusal.path)});
    return errors;
}

bool Analysis::isPreviewable() const
{
    return m_values.errors.empty() && std::ranges::all_of(m_rendered.refusals, [](const Refusal &refusal) {
               return refusal.kind == Refusal::Kind::Missing;
           });
}

Result<Preview> Analysis::preview(const Scenario &scenario, PatchEngine::Record record) const
{
    if (scenario.liveBase.isSet())
        return patchLiveObject(m_engine, scenario.liveBase, record);
    if (scenario.object == Scenario::Object::Pod)
        return previewPod(scenario, record);
    const Value base = scenario.object == Scenario::Object::Ingress
                           ? baseIngress(scenario.traffic, scenario.canaryWeight)
                       : scenario.object == Scenario::Object::Service ? baseService()
                                                                      : baseRoute(m_values);
    return m_engine.run({base, base, {}, {}}, record);
}

Result<Value> Analysis::sentObject(const Scenario &scenario) const
{
    return preview(scenario, PatchEngine::Record::MatchesOnly).and_then([](const Preview &patched) -> Result<Value> {
        if (const Step *failed = patched.failedStep())
            return failure("patch-failed", failed->reason);
        return patched.object;
    });
}

Result<Preview> Analysis::previewPod(const Scenario &scenario, PatchEngine::Record record) const
{
    const InstanceType *type = instanceType(scenario.instanceType);
    if (type == nullptr) {
        const QStringList names = instanceTypeNames();
        const QString near = nearestSpelling(scenario.instanceType, names);
        constexpr int mostNamed = 20;
        return failure("unknown-instance-type", Tr::tr("There is no instance type “%1”.").arg(scenario.instanceType),
                       names.isEmpty()  ? Tr::tr("These values have none.")
                       : near.isEmpty() ? Tr::tr("Use one of: %1.").arg(names.mid(0, mostNamed).join(", "))
                                        : Tr::tr("Did you mean %1?").arg(near));
    }
    return basePod(*type, scenario, m_input.measuredPods).map([&](const Preview &base) {
        Preview preview = m_engine.run(base, record);
        const QString note =
            record == PatchEngine::Record::Everything ? overdraftNote(preview.object, *type->shape()) : QString();
        if (!note.isEmpty())
            preview.notes << note;
        return preview;
    });
}

Value Analysis::annotationsOf(const Scenario &scenario) const
{
    if (scenario.object == Scenario::Object::Ingress)
        return baseIngress(scenario.traffic, scenario.canaryWeight)["metadata"]["annotations"];
    const InstanceType *type = instanceType(scenario.instanceType);
    return type != nullptr ? podAnnotations(*type, scenario) : Map();
}

std::vector<Scenario> Analysis::everyScenario() const
{
    std::vector<Scenario> scenarios;
    for (const InstanceType &type : m_types) {
        for (const Market market : {Market::OnDemand, Market::Spot}) {
            for (const Scenario::Role role : {Scenario::Role::Head, Scenario::Role::Worker})
                scenarios.push_back({.instanceType = type.name, .market = market, .role = role});
        }
    }
    // One pod that is pinned to a zone, for the patches that only such pods get.
    if (!m_types.empty())
        scenarios.push_back({.instanceType = m_types.front().name, .role = Scenario::Role::Worker, .zone = "zone-1"});
    for (int traffic = 0; traffic < trafficNames().size(); ++traffic)
        scenarios.push_back({.object = Scenario::Object::Ingress, .traffic = static_cast<Scenario::Traffic>(traffic)});
    scenarios.push_back({.object = Scenario::Object::Service});
    scenarios.push_back({.object = Scenario::Object::Route});
    return scenarios;
}

} // namespace pw
