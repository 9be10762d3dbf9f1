#pragma once

#include "operations/Proposal.h"

namespace pw {

/// Which cloud resource an operator serves. A part that is not known is empty.
struct CloudIdentity {
    QString provider;
    QString resourceId;

    /// From values of either layout.
    static CloudIdentity of(const Value &values);
    /// From the operator's arguments.
    static CloudIdentity ofDeployment(const Value &deployment);

    /// None unless a part that both know differs.
    [[nodiscard]] std::optional<Hazard> replacementBy(const CloudIdentity &next) const;
};

/// If the proposal changes the identity, makes that its hazard and its first warning.
void guardCloudResource(Proposal &proposal, const CloudIdentity &now, const CloudIdentity &next, bool isAllowed);

} // namespace pw
