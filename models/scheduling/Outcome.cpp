#include "scheduling/Outcome.h"

#include "base/Tr.h"
#include "scheduling/machines/Prices.h"

namespace pw {

QString WhatIf::NodeView::stateText() const
{
    switch (state) {
    case State::Running:
        return Tr::tr("running");
    case State::Added:
        return Tr::tr("added");
    case State::Failed:
        return Tr::tr("failed");
    case State::Removed:
        return Tr::tr("removed");
    case State::Blocked:
        return Tr::tr("drain blocked");
    case State::Reclaimed:
        return Tr::tr("reclaimed");
    }
    Q_UNREACHABLE();
}

QString WhatIf::summary() const
{
    QString text = Tr::tr("Running: %1. Pending: %2. Lost: %3. Nodes added by the autoscaler: %4.")
                       .arg(placedCount())
                       .arg(pending.size())
                       .arg(lost.size())
                       .arg(addedCount());
    if (!removedNodes.isEmpty() || !keptNodes.empty())
        text += u' ' + Tr::tr("Nodes removed: %1.").arg(removedCount());
    return text;
}

int WhatIf::addedCount() const
{
    int count = 0;
    for (const auto &[pool, added] : addedNodes)
        count += added;
    return count;
}

int WhatIf::removedCount() const
{
    qsizetype count = 0;
    for (const QStringList &names : removedNodes)
        count += names.size();
    return static_cast<int>(count);
}

int WhatIf::placedCount() const
{
    int count = 0;
    for (const NodeView &view : nodes)
        count += static_cast<int>(view.pods.size());
    return count;
}

Usd WhatIf::usdPerHour() const
{
    Usd sum = 0;
    for (const NodeView &view : nodes)
        sum = view.isGone() ? sum : plus(sum, view.usdPerHour);
    return sum;
}

Usd WhatIf::usdOfUsedNodes() const
{
    Usd sum = 0;
    for (const NodeView &view : nodes)
        sum = view.pods.empty() ? sum : plus(sum, view.usdPerHour);
    return sum;
}

} // namespace pw
