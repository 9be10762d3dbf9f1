#pragma once

#include "base/Result.h"
#include "base/Value.h"

// YAML that is read or written whole and never edited, through yaml-cpp. Scalars have the types that Helm and kubectl
// give them.
namespace pw {

/// The first document; null if there is none. An origin tells only where its value starts.
/// The message of a failure is yaml-cpp's own, and may quote the text.
[[nodiscard]] Result<Value> loadYaml(const QByteArray &utf8, const SourcePtr &source);

/// A document that Helm reads back as `value`.
QString emitYaml(const Value &value);

} // namespace pw
