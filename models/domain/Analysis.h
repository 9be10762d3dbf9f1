#pragma once

#include "domain/Target.h"
#include "domain/chart/Rendered.h"
#include "domain/checks/Silence.h"
#include "domain/instancetypes/InstanceType.h"
#include "domain/objects/Scenario.h"
#include "domain/patches/PatchEngine.h"
#include "domain/scheduling/NodePool.h"
#include "domain/values/Redactor.h"

#include <QMap>

#include <mutex>
#include <stop_token>

namespace pw {

struct AnalysisInput {
    ValuesInput values;
    /// From the project file.
    std::vector<Silence> silences;

    /// As NodePool::from() reads them. Whoever reads them from a file has checked them.
    List pools;
    /// The Pods that came with a list of Nodes.
    List runningPods;
    Target target;
    /// The project's Azure cloud resources.
    List cloudResources;

    bool operator==(const AnalysisInput &) const = default;
};

/// Every stage of the pipeline for one input: the one thing that the window, the command line and the
/// tests call. It never changes, so threads may share it.
class Analysis {
public:
    explicit Analysis(AnalysisInput input);
    Q_DISABLE_COPY_MOVE(Analysis)
    ~Analysis() = default;

    [[nodiscard]] const AnalysisInput &input() const { return m_input; }
    [[nodiscard]] const Values &values() const { return m_values; }
    [[nodiscard]] const Rendered &rendered() const { return m_rendered; }
    [[nodiscard]] const PatchEngine &engine() const { return m_engine; }
    [[nodiscard]] const std::vector<InstanceType> &instanceTypes() const { return m_types; }
    [[nodiscard]] const InstanceType *instanceType(const QString &name) const;
    [[nodiscard]] QStringList instanceTypeNames() const;
    [[nodiscard]] const std::vector<NodePool> &pools() const { return m_pools; }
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

    /// Costly: runs all checks on each call. Incomplete if stopped.
    [[nodiscard]] Findings check(const std::stop_token &stop = {}) const;

private:
    [[nodiscard]] Result<Preview> previewPod(const Scenario &scenario, PatchEngine::Record record) const;

    AnalysisInput m_input;
    Values m_values;
    Rendered m_rendered;
    PatchEngine m_engine;
    std::vector<InstanceType> m_types;
    std::vector<NodePool> m_pools;
    QMap<QString, size_t> m_typeIndexes;
    mutable std::once_flag m_redactorMade;
    mutable std::optional<Redactor> m_redactor;
};
using AnalysisPtr = std::shared_ptr<const Analysis>;

} // namespace pw
