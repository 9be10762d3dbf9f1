#pragma once

#include "chart/analysis/Analysis.h"

namespace pw {

/// Sorts the instance types into groups on whose pods the user's patches do the same. What is learnt about the patches
/// from the first type of a group then holds for the rest, and the work is not types times patches.
class AlikeTypes {
public:
    explicit AlikeTypes(const Analysis &analysis);

    /// The first type of its group.
    [[nodiscard]] QString standInFor(const QString &type) const { return m_standIns.value(type); }

private:
    QMap<QString, QString> m_standIns;
};

} // namespace pw
