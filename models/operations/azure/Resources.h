#pragma once

#include "cloud/CloudResource.h"
#include "operations/azure/WhatIf.h"

namespace pw {

/// A cloud resource as Azure holds it.
struct LiveResource {
    CloudResource resource;
    /// Its provisioningState.
    QString state;
};

/// What deploying a resource would do.
struct ResourcePlan {
    enum class Action {
        /// Also for a resource that failed, or whose deployment is still under way.
        Create,
        NoChange,
        /// Fields differ that cannot be changed. It takes deleteResource() first.
        Recreate,
    };

    Action action = Action::Create;
    /// Normalized, and with its ID if Azure has it as it is.
    CloudResource resource;
    std::vector<FieldChange> differences;
    ArmChanges changes;
    /// What the user should know first.
    QStringList notes;

    /// What would happen, in one sentence.
    [[nodiscard]] QString summary() const;
    /// The differences, the what-if rows and the notes.
    [[nodiscard]] QString details() const;
    /// For Recreate: the failure "immutable", which names the fields.
    [[nodiscard]] Error immutableError() const;
};

/// Reads the cloud's primary resource, which shows that the API version is there and the role is held.
[[nodiscard]] Result<LiveResource> probeCloud(const ArmClient &arm, const ArmId &cloud, const Task &task);
[[nodiscard]] Result<std::vector<LiveResource>> listResources(const ArmClient &arm, const ArmId &cloud,
                                                              const Task &task);
/// Nothing if there is no such resource. A 404 that comes from a missing role is a failure.
[[nodiscard]] Result<std::optional<LiveResource>> findResource(const ArmClient &arm, const ArmId &cloud,
                                                               const QString &name, const Task &task);

/// Checks the fields, probes, compares with what exists, validates, and asks for the what-if. Changes nothing.
[[nodiscard]] Result<ResourcePlan> planResource(const ArmClient &arm, const CloudResource &resource, const Task &task);
/// Gives the resource with its cldrsrc_ ID. It follows a deployment that is under way instead of starting another,
/// leaves an equal resource alone, and fails with "immutable" for one that differs.
[[nodiscard]] Result<CloudResource> createResource(const ArmClient &arm, const CloudResource &resource,
                                                   const Task &task);
/// Gives whether there was anything to delete.
[[nodiscard]] Result<bool> deleteResource(const ArmClient &arm, const ArmId &cloud, const QString &name,
                                          const Task &task);
/// createResource(), after deleteResource() if the plan is to recreate.
[[nodiscard]] Result<CloudResource> applyResourcePlan(const ArmClient &arm, const ResourcePlan &plan, const Task &task);

/// What to know before deleting the resource of this name.
QString deletionWarning(const QString &name);

} // namespace pw
