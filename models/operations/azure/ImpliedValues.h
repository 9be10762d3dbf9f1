#pragma once

#include "chart/values/LayerEdit.h"
#include "cloud/CloudResource.h"

namespace pw {

/// The values that the operator of this resource needs, as far as the resource knows them.
/// An absent value is a key that must go, such as another provider's identity.
std::vector<Assignment> impliedValues(const CloudResource &resource);

/// Makes these assignments in the layer, where the values differ. On a flat chart the flat keys are set.
void assignAll(LayerEdit &edit, const std::vector<Assignment> &assignments);

/// impliedValues() as edits. A workload service account that the values name already is kept.
void assignImpliedValues(LayerEdit &edit, const CloudResource &resource);

/// The assignments as one tree, for a new values file.
Value treeOf(const std::vector<Assignment> &assignments);

} // namespace pw
