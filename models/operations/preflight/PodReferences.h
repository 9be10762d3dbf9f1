#pragma once

#include "operations/preflight/ClusterObjects.h"
#include "operations/preflight/Objections.h"

namespace pw {

/// Something that a pod names and needs, and that is missing or could not be looked at.
struct BrokenReference {
    ApiPath path;
    /// Without a remedy.
    Objection objection;
};

/// Looks up the pod's account, classes, claims, Secrets and ConfigMaps, with the keys that it takes from them.
std::vector<BrokenReference> brokenReferencesOf(const Value &pod, const QString &space, ClusterObjects &objects);

} // namespace pw
