#pragma once

#include "chart/analysis/Analysis.h"
#include "chart/values/LayerEdit.h"
#include "scheduling/NodePool.h"

namespace pw {

/// An instance type that a first set-up could offer: one of the chart's own, or a shape made for a pool.
struct TypeProposal {
    QString name;
    Value spec;
    /// "cpu16: 3 per node", for each pool that it fits; or why it fits none.
    QString fit;
    bool fits = false;
    /// If it fits none, what keeps it off the first pool.
    QString obstacle;
};

using TypeProposals = std::vector<TypeProposal>;

/// The same whatever instance types the values have now. Each has been tried on the pools as a patched pod.
TypeProposals proposeInstanceTypes(const Analysis &analysis, const NodePools &nodePools);
/// Stands for all that the proposals depend on.
QString proposalBasis(const Analysis &analysis, const NodePools &pools);
/// Makes the values have the proposals of these names, and none of the others.
void chooseProposals(LayerEdit &edit, const TypeProposals &proposals, const QStringList &names);

/// Starts afresh with those that fit. Shapes that were made for other pools go.
void chooseFittingProposals(LayerEdit &edit, const TypeProposals &proposals);

} // namespace pw
