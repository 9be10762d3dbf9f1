#pragma once

#include "base/Result.h"
#include "base/Value.h"

#include <QByteArray>

namespace pw {

enum class JsonLayout { Compact, Indented };

QString toJson(const Value &value, JsonLayout layout = JsonLayout::Compact);

/// Every node gets `source` as its origin, without a span. An error has the place.
[[nodiscard]] Result<Value> parseJson(const QByteArray &utf8, const SourcePtr &source = {});

} // namespace pw
