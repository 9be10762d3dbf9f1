#pragma once

#include "chart/analysis/Analysis.h"
#include "chart/values/ExactChart.h"
#include "project/Environment.h"
#include "project/Target.h"
#include "remote/helm/Helm.h"

class QTemporaryDir;

namespace pw {

/// The operator's chart, as its makers' guides name it.
inline const QString operatorChart = QStringLiteral("anyscale/anyscale-operator");

inline QString chartReferenceOf(const Target &target)
{
    return target.chart.isEmpty() ? operatorChart : target.chart;
}

/// A private copy of a chart, so that what is planned is what is applied. Copies of this object share it.
class Chart {
public:
    /// `reference` is a folder, an archive, or what `helm pull` takes; `version` may be empty.
    [[nodiscard]] static Result<Chart> fetch(const QString &reference, const QString &version, const Task &task);

    [[nodiscard]] const Helm &helm() const { return m_helm; }
    /// Absolute, if it is a path.
    [[nodiscard]] const QString &reference() const { return m_facts->reference; }
    [[nodiscard]] const QString &path() const { return m_path; }
    [[nodiscard]] const QString &name() const { return m_name; }
    /// As the chart spells it.
    [[nodiscard]] const QString &version() const { return m_version; }
    /// With the layout that its defaults have.
    [[nodiscard]] const ChartVersion &chartVersion() const { return m_facts->version; }
    /// SHA-256 of the archive, or of a folder's files.
    [[nodiscard]] const QString &digest() const { return m_digest; }

    /// Runs `helm template`. That the chart refuses the values is a result, not a failure.
    [[nodiscard]] Result<std::shared_ptr<const ExactChart>> render(const Value &values, const Target &target,
                                                                   const Task &task) const;
    /// The input with what render() makes of its values.
    [[nodiscard]] Result<Environment> renderInto(Environment input, const Task &task) const;
    /// The chart's facts with the two ConfigMaps among these manifests.
    [[nodiscard]] Result<std::shared_ptr<const ExactChart>> rendered(const Value &values, const List &manifests) const;

private:
    [[nodiscard]] Result<void> obtain(const QString &reference, const QString &version, const Task &task);
    [[nodiscard]] Result<void> describe(const QString &reference, const Task &task);

    Helm m_helm;
    std::shared_ptr<QTemporaryDir> m_folder;
    QString m_path;
    QString m_name;
    QString m_version;
    QString m_digest;
    std::shared_ptr<const ExactChart> m_facts;
};

/// The call with these values on its standard input, so that no file and no argument holds a secret.
ProgramCall withValues(ProgramCall call, const Value &values);

} // namespace pw
