#pragma once

#include "base/Result.h"
#include "base/Value.h"

namespace pw {

/// Whether it is, or holds anywhere, the eight stars that stand for a secret in what Podwright prints.
bool holdsMask(const Value &value);

/// The values, with each mask replaced by the secret that `deployed` has in its place. Items of a list are paired by
/// what they say, so they may have moved. Fails with "masked-value" where there is no such secret, or more than one.
[[nodiscard]] Result<Value> withKeptSecrets(const Value &values, const Value &deployed);

/// The failure for a mask that stands for nothing.
Error noSecretToKeep(const QString &path, const Origin &origin);

} // namespace pw
