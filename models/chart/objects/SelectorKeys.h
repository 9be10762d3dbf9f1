#pragma once

#include "chart/instancetypes/InstanceType.h"

namespace pw {

/// An annotation that the operator sets, and so one that a selector can test.
struct SelectorKey {
    QString key;
    QString label;
    /// Every value that it can have; empty if it is free.
    QStringList values;
};

std::vector<SelectorKey> selectorKeys(const QString &kind, const std::vector<InstanceType> &types);

} // namespace pw
