#include "scheduling/Outcome.h"

#include "base/Tr.h"

namespace pw {

QString WhatIf::NodeView::stateText() const
{
    return QStringList{Tr::tr("running"), Tr::tr("added"), Tr::tr("failed"), Tr::tr("removed"), Tr::tr("drain blocked")}
        .at(static_cast<int>(state));
}

QString WhatIf::summary() const
{
    int added = 0;
    for (const auto &[pool, count] : addedNodes)
        added += count;
    return Tr::tr("Running: %1. Pending: %2. Lost: %3. Nodes added by the autoscaler: %4.")
        .arg(placedCount())
        .arg(pending.size())
        .arg(lost.size())
        .arg(added);
}

int WhatIf::placedCount() const
{
    int count = 0;
    for (const NodeView &view : nodes)
        count += static_cast<int>(view.pods.size());
    return count;
}

} // namespace pw
