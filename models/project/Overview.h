#pragma once

#include "chart/analysis/Analysis.h"
#include "project/Environment.h"

namespace pw {

/// A document at a glance.
struct Overview {
    enum class Topic { Cloud, Identity, Networking, Patches, Pools, Resources, Target, Preview };

    struct Line {
        Topic topic = Topic::Cloud;
        QString label;
        QString text;
    };

    std::vector<Line> configured;
    /// The most useful first. Their labels are verbs.
    std::vector<Line> nextSteps;

    static Overview of(const Environment &environment, const Analysis &analysis);
};

} // namespace pw
