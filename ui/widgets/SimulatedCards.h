#pragma once

#include "scheduling/Outcome.h"
#include "widgets/NodeCard.h"

namespace pw {

/// A card for each node of a simulation, coloured by the groups of its pods.
std::vector<NodeCard> nodeCardsOf(const WhatIf &result);

} // namespace pw
