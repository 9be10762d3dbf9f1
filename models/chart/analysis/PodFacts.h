#pragma once

#include "chart/analysis/Analysis.h"

namespace pw {

/// One place where the operator's real pod is not as modelled. An empty side has nothing there.
struct BaseDifference {
    enum class Kind {
        Requests,
        /// A rule of placement that no current patch sets.
        Unexplained,
        Other,
    };

    Kind kind = Kind::Other;
    QString subject;
    QString modelled;
    QString real;
};

/// A live Ray pod, held against the current patches and against the model of the operator's pod.
struct PodFacts {
    enum class Age {
        Current,
        /// It shows every patch, but has more, or some operations leave no trace.
        Unclear,
        Predates,
    };

    Age age = Age::Current;
    /// One or two sentences.
    QString verdict;
    /// Sidecars' requests first, then Ray's, then the rest. Secrets are masked.
    std::vector<BaseDifference> differences;
    /// The environment's measured pods with this one among them, or why it cannot be measured.
    Result<MeasuredPods> measured;

    /// `preview` is that of `pod` as a live base.
    static PodFacts of(const Analysis &analysis, const Value &pod, const Preview &preview, const Redactor &redactor);
};

/// The least favourable presence among these steps of a live object's preview.
Step::Presence presenceOf(const Preview &preview, const std::vector<int> &steps);

/// Refuses, by its kind, anything but a Pod or an Ingress. Of a List it takes the items that are.
[[nodiscard]] Result<List> liveBasesIn(const List &documents);

} // namespace pw
