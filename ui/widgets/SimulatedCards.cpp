#include "widgets/SimulatedCards.h"

#include "base/Tr.h"
#include "scheduling/machines/Prices.h"

namespace pw {

std::vector<NodeCard> nodeCardsOf(const WhatIf &result)
{
    using enum WhatIf::NodeView::State;
    std::vector<NodeCard> cards;
    for (const WhatIf::NodeView &view : result.nodes) {
        NodeCard card{.name = view.node.name,
                      .zone = view.node.zone(),
                      .pool = view.node.pool,
                      .allocatable = Usage::of(view.node.allocatable),
                      .detail = view.usdPerHour ? view.size + " · " + Tr::tr("%1 an hour").arg(usdText(view.usdPerHour))
                                                : view.size};
        Usage known = Usage::of(view.free);
        for (const WhatIf::Pod &pod : view.pods) {
            card.loads.push_back({pod.group, Usage::of(pod.requests)});
            known += card.loads.back().requested;
        }
        const bool isGone = view.isGone();
        if (!isGone && card.allocatable.cpu > known.cpu)
            card.loads.push_back({{}, {card.allocatable.cpu - known.cpu, card.allocatable.memory - known.memory, {}}});
        const int moved = static_cast<int>(std::ranges::count(view.pods, true, &WhatIf::Pod::hasMoved));
        QStringList notes;
        if (view.state != Running)
            notes << view.stateText();
        if (view.isMadeToMeasure)
            notes << view.size;
        else if (!isGone)
            notes << Tr::tr("%n pod(s)", nullptr, static_cast<int>(view.pods.size()));
        if (moved > 0)
            notes << Tr::tr("%1 made again").arg(moved);
        card.note = notes.join(" · ");
        card.role = view.state == Added     ? theme::Role::Added
                    : isGone                ? theme::Role::Error
                    : view.state == Blocked ? theme::Role::Warning
                                            : theme::Role::Muted;
        cards.push_back(std::move(card));
    }
    return cards;
}

} // namespace pw
