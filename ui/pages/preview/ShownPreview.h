#pragma once

#include "chart/analysis/PodFacts.h"
#include "chart/patches/Effects.h"
#include "itemmodels/ObjectDiffModel.h"
#include "scheduling/PodShare.h"

namespace pw {

/// All that the page shows of one scenario. It is worked out on a worker.
struct ShownPreview {
    Scenario scenario;
    Preview preview;
    Effects effects;
    /// Of a pod.
    std::optional<PodShare> share;
    /// Of a live pod.
    std::optional<PodFacts> facts;

    [[nodiscard]] static Result<ShownPreview> of(const Analysis &analysis, const Scenario &scenario,
                                                 const NodePools &pools, const Redactor &redactor);
    /// For the index of a step, or -1 for all steps together.
    [[nodiscard]] const Value &before(int step) const;
    [[nodiscard]] const Value &after(int step) const;
    /// Of the user's own steps among these, the last; or else the chart's last.
    [[nodiscard]] const Step &mainStepOf(const std::vector<int> &steps) const;
};

/// Names the one source of a changed line; nothing for a line that opens what several have written.
ObjectDiffModel::NoteOf sourceNotes(const ShownPreview &shown, int step);

/// "prod.yaml:34", or "chart".
QString causeLabel(const Cause &cause);

} // namespace pw
