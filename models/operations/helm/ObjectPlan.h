#pragma once

#include "operations/Differences.h"
#include "operations/helm/ReleaseChange.h"

namespace pw {

/// What a change does to the cluster's objects, from three things: the release, the new render and what is live.
struct ObjectPlan {
    Differences objects;
    int unchanged = 0;

    /// The change's `before` must have read the objects of its `after` too.
    static ObjectPlan of(const ReleaseChange &change, const Redactor &redactor);
};

/// The hooks that Helm runs for the change.
Differences hookDifferences(const ReleaseChange &change, const Redactor &redactor);
/// Whether the chart now renders other hooks than the release has.
bool changesHooks(const ReleaseChange &change);

/// The manifests of the live objects that the release has made and the change does not want. It lacks those that are
/// marked for Helm to keep.
List unwantedObjects(const ReleaseChange &change);

} // namespace pw
