#pragma once

#include "operations/Proposal.h"
#include "operations/helm/Installation.h"

namespace pw {

/// The revision whose instance types, or whose patches, the cluster has: the deployed one, or one that failed after it
/// had written them.
const Release &writerOf(const Installation &installation, const Value OperatorConfig::*part);
/// The ConfigMaps as Helm left them.
OperatorConfig writtenConfig(const Installation &installation);

/// The instance types and patches that were edited directly. Layout, comments and the order of keys are no drift.
Differences configDrift(const Installation &installation, const Redactor &redactor);
/// The objects that are missing, or were edited in anything else. What a failed revision has written is no drift.
Differences objectDrift(const Installation &installation, const Redactor &redactor);
/// Both.
Differences driftOf(const Installation &installation, const Redactor &redactor);
/// Changes whenever objectDrift() does.
QString driftDigest(const Installation &installation);
/// Names the objects that the user may not read, whose drift is unknown; empty if there are none.
QString hiddenObjectsLine(const Installation &installation);

/// How these values differ in effect from the release's; empty if they do not. Without a release, what they give is
/// compared with the live instance types, patches, provider and cloud resource ID.
QString valuesDrift(const Installation &installation, const ValuesInput &input, const Redactor &redactor);

/// driftOf() and valuesDrift() as a proposal that is only shown.
Proposal driftReport(const Installation &installation, const ValuesInput &input, const Redactor &redactor);

} // namespace pw
