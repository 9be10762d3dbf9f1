#pragma once

#include "chart/values/LayerEdit.h"
#include "cloud/CloudResource.h"
#include "project/Target.h"

namespace pw {

/// The values that the operator of this resource needs, as far as the resource knows them.
/// An absent value is a key that must go, such as another provider's identity.
std::vector<Assignment> impliedValues(const CloudResource &resource);

/// The same for values that exist: a workload service account that they name already is kept.
std::vector<Assignment> impliedValues(const CloudResource &resource, const Value &present, Layout layout);

/// Where the resource's operator goes: on AKS into the extension, whose agent would undo what Helm does.
Target impliedTarget(const CloudResource &resource, Target target);

/// What a new resource starts from. Most projects have one cloud, so a second resource is in its neighbour's.
CloudResource impliedResource(const Values &values, const std::optional<CloudResource> &neighbour);

/// The assignments as one tree, for a new values file.
Value treeOf(const std::vector<Assignment> &assignments);

} // namespace pw
