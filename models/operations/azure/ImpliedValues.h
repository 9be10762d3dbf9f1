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

/// A new resource on the control plane that the values call or, if they name none, on the provider's usual one.
CloudResource impliedResource(const Values &values, Provider provider);
/// What a new resource starts from. Most projects have one cloud, so a second resource is in its neighbour's.
CloudResource impliedResource(const Values &values, const std::optional<CloudResource> &neighbour);

/// The service account that the chart makes for the operator.
QString operatorAccountIn(const Values &values);
/// How a service account's token names it, and so what an identity must trust.
QString subjectOf(const QString &kubernetesNamespace, const QString &account);

/// The assignments as one tree, for a new values file.
Value treeOf(const std::vector<Assignment> &assignments);

} // namespace pw
