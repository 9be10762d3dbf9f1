#pragma once

#include "operations/azure/Cors.h"
#include "remote/Task.h"

namespace pw {

/// A bucket's CORS rules, and the same with one for Anyscale's console.
struct CorsPlan {
    CloudResource resource;
    List before;
    List after;

    [[nodiscard]] bool hasChanges() const { return before != after; }
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString diff() const;
};

/// Reads the rules through aws or gcloud. For a bucket in Azure nothing runs, and nothing is to change.
[[nodiscard]] Result<CorsPlan> planCors(const CloudResource &resource, const Task &task);
/// Writing replaces every rule, so it fails with "stale-plan" if they have changed since they were read.
[[nodiscard]] Result<void> applyCors(const CorsPlan &plan, const Task &task);

} // namespace pw
