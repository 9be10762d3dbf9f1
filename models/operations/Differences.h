#pragma once

#include "base/Change.h"
#include "chart/analysis/Analysis.h"
#include "remote/helm/Manifests.h"

namespace pw {

/// One thing that a change adds, removes or alters.
struct Difference {
    Change kind = Change::Changed;
    QString subject;
    /// Unified, with secrets masked.
    QString diff;

    /// "Changed: ConfigMap/patches"
    [[nodiscard]] QString title() const;
    /// `{change, subject, diff}`
    [[nodiscard]] Value reply() const;
};

using Differences = std::vector<Difference>;

/// A masked secret that differs is marked as changed. Empty if the two are equal.
QString valueDiff(const Value &before, const Value &after, const Redactor &redactor);
Differences manifestDifferences(const List &before, const List &after, const Redactor &redactor);
/// Each instance type that differs, and the patches as a whole.
Differences configDifferences(const OperatorConfig &before, const OperatorConfig &after, const Redactor &redactor);
/// The pods and ingresses that the operator will make. Those that change alike are named together.
Differences resultDifferences(const Analysis &before, const Analysis &after, const Redactor &redactor);

Value withSortedKeys(const Value &value);
Value differencesReply(const Differences &differences);
QString differencesText(const Differences &differences);

} // namespace pw
