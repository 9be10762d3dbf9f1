#pragma once

#include "cloud/ArmId.h"
#include "operations/Proposal.h"
#include "remote/azure/ArmClient.h"

namespace pw {

/// One row of ARM's what-if.
struct ArmChange {
    /// Create, Modify, NoChange, Ignore, Deploy, Delete or Unsupported.
    QString type;
    QString resourceId;
    /// The properties that differ, a line each.
    QStringList details;

    /// What the type means for the resource, as a sentence.
    [[nodiscard]] QString meaning() const;
};
using ArmChanges = std::vector<ArmChange>;

/// The address of a deployment in the resource group of `neighbour`, with `action` such as "/whatIf" after it.
QString deploymentPath(const ArmId &neighbour, const QString &name, const char *action = "");

/// Asks Azure what a deploymentRequest() would do. Rows that change something come first.
[[nodiscard]] Result<ArmChanges> whatIf(const ArmClient &arm, const ArmId &neighbour, const QString &name,
                                        const Value &request, const Task &task);

/// The rows for reading, with those of the type Ignore counted and explained once.
Proposal::Section whatIfSection(const ArmChanges &changes);

} // namespace pw
