#pragma once

#include "chart/analysis/Analysis.h"
#include "project/Environment.h"

#include <stop_token>

namespace pw {

/// The findings of the environment's values, of its project file, and of the cloud resource that the values are for.
Findings checkEnvironment(const Environment &environment, const Analysis &analysis, const std::stop_token &stop = {});

/// One environment at a glance, for showing it beside the others.
struct EnvironmentSummary {
    Environment environment;
    AnalysisPtr analysis;
    Findings findings;

    /// Incomplete if stopped.
    static EnvironmentSummary of(const Environment &environment, const std::stop_token &stop = {});

    [[nodiscard]] bool isReadable() const { return analysis->values().errors.empty(); }
    /// As the values spell it; empty if they name none.
    [[nodiscard]] QString provider() const;
    /// From the values, or else the project, or else the cloud resource.
    [[nodiscard]] QString region() const;
    /// None while a file cannot be read.
    [[nodiscard]] QStringList instanceTypes() const;
    /// "14 CPU, 52Gi, 1 × A100"; empty if it has no such type.
    [[nodiscard]] QString shapeOf(const QString &instanceType) const;
};
using Fleet = std::vector<EnvironmentSummary>;

/// Takes over what `known` has for environments that are as they were.
Fleet summariesOf(const Environments &environments, const Fleet &known = {}, const std::stop_token &stop = {});

/// Whether some environments lack the instance type, or define it otherwise. Those that cannot be read do not count.
bool typeDiffersIn(const Fleet &fleet, const QString &instanceType);

/// What edits have done to one environment.
struct EditEffect {
    enum class Kind { Unchanged, New, Changed, Broken };

    QString environment;
    Kind kind = Kind::Unchanged;
    /// The places where the values that the chart sees differ.
    QStringList changedKeys;
    /// Errors that it did not have before.
    Findings newErrors;

    /// One for each environment of `after`.
    static std::vector<EditEffect> between(const Fleet &before, const Fleet &after);
};

/// "The unsaved edits change dev and staging. They break prod." Empty if they do neither.
QString describeEffects(const std::vector<EditEffect> &effects);

} // namespace pw
