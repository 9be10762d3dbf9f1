#pragma once

#include "base/Value.h"

namespace pw {

/// The answer to one question put to the cluster.
struct Verdict {
    enum class Status { Ok, Unknown, Warning, Failed };

    /// Stable, for scripts.
    QString check;
    Status status = Status::Ok;
    QString text;

    /// "ok", "unknown", "warning" or "failed": never translated.
    [[nodiscard]] QString statusName() const;
};

using Verdicts = std::vector<Verdict>;

Value verdictsReply(const Verdicts &verdicts);
QString verdictsText(const Verdicts &verdicts);

} // namespace pw
