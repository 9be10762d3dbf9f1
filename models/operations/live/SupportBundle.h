#pragma once

#include "operations/live/Examination.h"

namespace pw {

/// Writes an archive for a support ticket that only its owner may read, and gives the names in it. Secrets are always
/// masked. It is a zip file if the name ends in .zip, and else a tar.gz.
[[nodiscard]] Result<QStringList> writeSupportBundle(const QString &path, const Examination &examination,
                                                     const Verdicts &verdicts, const Task &task);

} // namespace pw
