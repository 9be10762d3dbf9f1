#pragma once

#include "base/Result.h"

/// Bounds on any input, so that no file can exhaust time or memory. docs/formats.md states them.
namespace pw::limits {

constexpr qint64 fileBytes = 16LL << 20;
/// For what kubectl lists of a whole cluster, which is read item by item.
constexpr qint64 clusterDumpBytes = 256LL << 20;
constexpr int nesting = 200;
/// What aliases may add, counting each value and each 64 bytes of text as one.
constexpr qint64 aliasExpansion = 500'000;
constexpr int nodes = 2'000'000;
/// The largest index that pads a list with nulls; Helm's own limit for --set.
constexpr int listIndex = 65'536;

Error tooLarge(const Origin &origin, qint64 limit = fileBytes);
Error tooDeep(const Origin &origin);
Error tooManyAliases(const Origin &origin);
Error tooManyNodes(const Origin &origin);

} // namespace pw::limits
