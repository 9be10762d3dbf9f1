#pragma once

#include "scheduling/Fit.h"

namespace pw {

struct SuggestedType {
    QString name;
    Value spec;
    int podsPerNode = 0;
};

/// The largest whole shapes of which 1, 2, 4 and 8 fit a node, with the selectors and tolerations that the
/// pool needs. Each has been tried with the values' own patches; one that they keep off the pool is left out.
std::vector<SuggestedType> suggestInstanceTypes(const Analysis &analysis, const NodePool &pool);

} // namespace pw
