#pragma once

#include "chart/values/Values.h"
#include "checks/Finding.h"
#include "scheduling/WorkloadSpec.h"

namespace pw {

/// A workload's file, with all that is wrong in it wherever it runs.
struct WorkloadDocument {
    QString file;
    /// Null if the file cannot be read as a workload.
    YamlFilePtr yaml;
    WorkloadSpec spec;
    /// Their fixes name no file yet.
    Findings findings;

    static WorkloadDocument read(const ValuesSource &source);

    /// Whether Anyscale would take it.
    [[nodiscard]] bool isAccepted() const { return countOf(findings, Severity::Error) == 0; }
    /// A finding where the file has `path`, or its nearest parent.
    [[nodiscard]] Finding findingAt(const Path &path, Severity severity, const char *rule,
                                    const QString &message) const;
    Finding &add(const Path &path, Severity severity, const char *rule, const QString &message);
};

/// A fix that gives the finding's own path this value.
void fixWithValue(Finding &finding, const Value &value, bool isGuess = false);
/// A fix that renames or moves the finding's own key, unless something is there already.
void fixWithMove(Finding &finding, const Value &root, const Path &destination, bool isGuess = false);

/// The keys, and the type of each value.
void checkWorkloadKeys(WorkloadDocument &document);
/// What the SDK demands of several values together.
void checkWorkloadRules(WorkloadDocument &document);

} // namespace pw
