#pragma once

#include "base/Change.h"
#include "chart/analysis/Analysis.h"
#include "operations/ValueDiff.h"
#include "remote/helm/Manifests.h"

namespace pw {

/// One thing that a change adds, removes or alters.
struct Difference {
    /// Why it is listed.
    enum class State {
        /// The values or the chart ask for it.
        Planned,
        /// The release has it, but the cluster does not.
        Missing,
        /// It was changed in the cluster, past Helm.
        Edited,
        /// Helm makes it for the time of the change only.
        Hook,
        /// Nothing differs but the labels that name the chart's version.
        Relabelled,
    };

    Change kind = Change::Changed;
    QString subject;
    /// Unified, with secrets masked.
    QString diff;
    State state = State::Planned;
    /// For one of the operator's ConfigMaps: how many of its patches or instance types stay, as a sentence.
    QString remark;

    /// "Changed: ConfigMap/patches"
    [[nodiscard]] QString title() const;
    /// `{change, subject, diff, state}`
    [[nodiscard]] Value reply() const;
};

using Differences = std::vector<Difference>;

/// By the subject that a difference of each would have.
Map objectsBySubject(const List &manifests);
/// Of one Kubernetes object, either side of which may be absent; none if their content is the same. The operator's
/// ConfigMaps are compared by patch and by instance type. The state is Planned or Relabelled.
std::optional<Difference> objectDifference(const QString &subject, const Value &before, const Value &after,
                                           const Redactor &redactor);
/// objectDifference() for each object, paired by kind and name.
Differences manifestDifferences(const List &before, const List &after, const Redactor &redactor);
/// One for each instance type that differs, and one for the patches.
Differences configDifferences(const OperatorConfig &before, const OperatorConfig &after, const Redactor &redactor);
/// The pods and ingresses that the operator will make. Those that change alike are named together.
Differences resultDifferences(const Analysis &before, const Analysis &after, const Redactor &redactor);

Value differencesReply(const Differences &differences);
/// Objects that differ only in the chart's labels are named in one line, and hooks without their content.
QString differencesText(const Differences &differences);

} // namespace pw
