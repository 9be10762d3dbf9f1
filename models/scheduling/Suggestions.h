#pragma once

#include "chart/values/LayerEdit.h"
#include "scheduling/Fit.h"

namespace pw {

struct SuggestedType {
    QString name;
    Value spec;
    int podsPerNode = 0;
};

/// The largest whole shapes of which 1, 2, 4 and 8 fit a node, with the selectors and tolerations that the
/// pool needs. Each has been tried with the values' own patches; one that they keep off the pool is left out.
/// There are none for a provisioner, which suits its nodes to the pods.
std::vector<SuggestedType> suggestInstanceTypes(const Analysis &analysis, const NodePool &pool);

/// Stops at the first whose name is taken.
[[nodiscard]] Result<void> addSuggestedTypes(LayerEdit &edit, const std::vector<SuggestedType> &types);

} // namespace pw
