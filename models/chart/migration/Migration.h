#pragma once

#include "yaml/YamlFile.h"

namespace pw {

struct Migration {
    /// The file with nested keys. Comments go with their keys.
    QByteArray text;
    /// A sentence for each key that has no successor, and was left out.
    QStringList dropped;
    /// A sentence for each way in which pods differ under chart 1.8.0.
    QStringList differences;
};

/// Converts values for chart 0.9.2 into values for chart 1.8.0.
[[nodiscard]] Result<Migration> migrateFlatValues(const YamlFilePtr &file);

} // namespace pw
