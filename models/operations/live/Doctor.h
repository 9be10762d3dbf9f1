#pragma once

#include "operations/live/Examination.h"

namespace pw {

/// One verdict for each of the doctor's checks, with secrets masked. A question that the cluster does not answer is
/// unknown. It changes nothing, and fails only if it is cancelled.
[[nodiscard]] Result<Verdicts> diagnose(const Examination &examination, const Task &task);

/// "Device plugins" for the check "device-plugins".
QString doctorCheckTitle(const QString &check);
/// The figures in one line.
QString tallyOf(const Verdicts &verdicts);

} // namespace pw
