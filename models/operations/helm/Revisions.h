#pragma once

#include "operations/Proposal.h"
#include "operations/helm/Installation.h"

namespace pw {

/// The newest revision that once ran, which is what a rollback can return to; 0 if none did.
int lastGoodRevision(const Installation &installation);

/// What differs from one revision to another, as a proposal that is only shown. Fails with "no-revision".
[[nodiscard]] Result<Proposal> compareRevisions(const Installation &installation, int from, int to, bool showsSecrets);

} // namespace pw
