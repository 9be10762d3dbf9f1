#pragma once

#include "base/Value.h"

#include <QMap>

namespace pw {

/// One key of a job, a service, a workspace or a compute config.
struct WorkloadKey {
    enum class Type { Text, Flag, Count, Number, Duration, Quantity, Texts, List, Map, TextMap, Amounts, Any };

    Type type = Type::Text;
    /// What a map holds, or each item of a list.
    QString section;
    QStringList choices;
    Value help;
};

/// The keys that one map may have. They come from resources/catalogues/workload-keys.yaml.
struct WorkloadSection {
    QMap<QString, WorkloadKey> keys;
    /// Whether Anyscale lets other keys pass.
    bool isOpen = false;

    /// The catalogue must have it.
    static const WorkloadSection &named(const QString &name);
};

/// The keys of all kinds of workload in the form of a JSON Schema, as far as completion and help need one.
const Value &workloadSchema();

} // namespace pw
