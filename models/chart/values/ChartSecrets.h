#pragma once

#include <QByteArray>

#include <vector>

namespace pw {

/// The part of Redactor::secretRanges() that the chart's own keys give. Older drafts count only these.
std::vector<std::pair<int, int>> chartSecretRanges(const QByteArray &utf8);

} // namespace pw
