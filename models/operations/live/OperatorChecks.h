#pragma once

#include "operations/live/Examination.h"

namespace pw {

// The doctor's checks of the operator itself.

Verdict operatorVerdict(const Examination &examination);
/// What each running pod answers at /healthz/run.
Verdict healthVerdict(const Examination &examination, const Task &task);
/// The identity in the operator's /config, against the values.
Verdict identityVerdict(const Examination &examination, const Task &task);
Verdict driftVerdict(const Examination &examination);

/// Whether an operator that reports the one identity runs as the other. On AWS it reports a session of its role.
bool isSameIdentity(const QString &reported, const QString &configured);

} // namespace pw
