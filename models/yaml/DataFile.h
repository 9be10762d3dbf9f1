#pragma once

#include "base/Result.h"
#include "base/Value.h"

#include <QByteArray>

namespace pw {

/// Reads the documents of a manifest, patch or workload file: YAML, or JSON with or without comments.
/// Empty documents are left out.
[[nodiscard]] Result<List> parseDocuments(const QByteArray &utf8, const SourcePtr &source);

/// The same, for a file that must hold exactly one document.
[[nodiscard]] Result<Value> parseDocument(const QByteArray &utf8, const SourcePtr &source);

/// `utf8` with JSON's `//` and `/* */` comments turned to spaces, so that every offset stays.
QByteArray withoutJsonComments(QByteArray utf8);

} // namespace pw
