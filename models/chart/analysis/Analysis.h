#pragma once

#include "chart/instancetypes/InstanceType.h"
#include "chart/objects/Scenario.h"
#include "chart/patches/PatchEngine.h"
#include "chart/rules/Rendered.h"
#include "chart/values/Redactor.h"

#include <QMap>

#include <mutex>
#include <stop_token>

namespace pw {

/// What the values give: instance types, patches and objects. It never changes, so threads may share it.
class Analysis {
public:
    explicit Analysis(ValuesInput input);
    Q_DISABLE_COPY_MOVE(Analysis)
    ~Analysis() = default;

    [[nodiscard]] const ValuesInput &input() const { return m_input; }
    [[nodiscard]] const Values &values() const { return m_values; }
    [[nodiscard]] const Rendered &rendered() const { return m_rendered; }
    [[nodiscard]] const PatchEngine &engine() const { return m_engine; }
    [[nodiscard]] const std::vector<InstanceType> &instanceTypes() const { return m_types; }
    [[nodiscard]] const InstanceType *instanceType(const QString &name) const;
    [[nodiscard]] QStringList instanceTypeNames() const;
    [[nodiscard]] const Redactor &redactor() const;

    /// Whether instance types and patches come from a real chart.
    [[nodiscard]] bool isExact() const { return m_values.exactChart != nullptr; }
    /// Why results may differ from the real chart's; empty if they do not.
    [[nodiscard]] QString chartCaveat() const;
    /// What stops Helm: unreadable input, then the chart's refusals.
    [[nodiscard]] std::vector<Error> obstacles() const;
    /// Whether nothing stops Helm but values that an overlay leaves to another file or to --set.
    [[nodiscard]] bool isPreviewable() const;

    [[nodiscard]] Result<Preview> preview(const Scenario &scenario,
                                          PatchEngine::Record record = PatchEngine::Record::Everything) const;
    /// The object as the operator would send it. Fails with "patch-failed" if a patch blocks it.
    [[nodiscard]] Result<Value> sentObject(const Scenario &scenario) const;
    /// What selectors see of the scenario's object.
    [[nodiscard]] Value annotationsOf(const Scenario &scenario) const;
    /// Every instance type, market and role, and every object that carries traffic.
    [[nodiscard]] std::vector<Scenario> everyScenario() const;

private:
    [[nodiscard]] Result<Preview> previewPod(const Scenario &scenario, PatchEngine::Record record) const;

    ValuesInput m_input;
    Values m_values;
    Rendered m_rendered;
    PatchEngine m_engine;
    std::vector<InstanceType> m_types;
    QMap<QString, size_t> m_typeIndexes;
    mutable std::once_flag m_redactorMade;
    mutable std::optional<Redactor> m_redactor;
};
using AnalysisPtr = std::shared_ptr<const Analysis>;

} // namespace pw
