#pragma once

#include "base/Value.h"

#include <functional>
#include <optional>

namespace pw {

/// `root` with `value` at `path`. Missing parents are made, and lists padded with nulls, as --set does.
/// An absent value removes the key or item.
Value withValue(const Value &root, const Path &path, const Value &value);

/// `root` with `value` inserted into a list; the last segment of `path` is the new item's index.
Value withItem(const Value &root, const Path &path, const Value &value);

/// How Helm folds values files: maps merge, anything else replaces, nulls stay.
Value merged(const Value &below, const Value &above);

/// Visits every node, parents first. The visitor returns whether to go into the node.
void walk(const Value &root, const std::function<bool(const Path &, const Value &)> &visit);

/// Where a value equal to `wanted` first lies below the root; under this key, if one is given.
std::optional<Path> pathOfValue(const Value &root, const Value &wanted, const QString &key = {});

/// Rebuilds the tree with each scalar replaced by what `change` makes of it.
Value mapScalars(const Value &root, const std::function<Value(const Path &, const Value &)> &change);

/// The origin of the value at `path` or, where the user did not write it, of the nearest parent they did.
Origin nearestOrigin(const Value &root, const Path &path);

/// The tree with this origin for each of its nodes.
Value placedAt(const Value &value, const Origin &origin);

} // namespace pw
