#pragma once

#include "base/Result.h"
#include "base/Value.h"

#include <functional>

namespace pw {

/// The rows of a CSV table from its header on, without empty ones. Each cell is trimmed text that knows its place.
/// The header is the first row that `isHeader` accepts with a comma, a semicolon, a tab or a bar as the separator;
/// without one there are no rows. A row with more cells than the header is an error.
[[nodiscard]] Result<std::vector<List>> readCsvTable(const QString &text, const SourcePtr &source,
                                                     const std::function<bool(const List &)> &isHeader);

} // namespace pw
