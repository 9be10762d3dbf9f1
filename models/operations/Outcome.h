#pragma once

#include "chart/values/LayerEdit.h"
#include "cloud/CloudResource.h"
#include "project/Environment.h"

namespace pw {

/// What applying a proposal has led to.
struct Outcome {
    /// For people. Empty if the proposal's title has said it all.
    QString text;
    /// The same in JSON.
    Map reply;
    /// To be written into the environment's last values file.
    std::vector<Assignment> values;
    /// A cloud resource that now exists, with its ID, or one that no longer does.
    std::optional<CloudResource> created;
    std::optional<CloudResource> deleted;

    /// The environment's cloud resources as they are now.
    [[nodiscard]] CloudResources updated(CloudResources resources) const;
};

/// Fails with "usage" if several environments use the file, since an outcome holds for only one.
[[nodiscard]] Result<void> checkIsOwnFile(const QString &file, const Environments &environments);

/// Makes these assignments in the layer, where the values differ. On a flat chart the flat keys are set.
void assignAll(LayerEdit &edit, const std::vector<Assignment> &assignments);

/// Adds the resource, or updates the one that has its cloud and name. Gives its index.
int recordResource(CloudResources &resources, const CloudResource &resource);

/// Replaces its fields, but keeps the keys that Podwright does not know, and its tie to the values.
void replaceResource(CloudResource &stored, const CloudResource &newer);

} // namespace pw
