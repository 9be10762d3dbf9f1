#include "widgets/LiveStatus.h"

#include "base/Tr.h"
#include "document/LiveSession.h"
#include "operations/live/ClusterState.h"

namespace pw {

LiveStatus LiveStatus::of(const LiveSession &live)
{
    using theme::Role;
    const ClusterStatePtr state = live.snapshot();
    if (!state && live.state() == LiveSession::State::Connecting)
        return {Tr::tr("Connecting…"), Tr::tr("Connecting…"), live.trouble()};
    if (!state)
        return {Tr::tr("Unknown"), Tr::tr("Not connected"),
                live.trouble().isEmpty() ? Tr::tr("Not connected") : live.trouble()};
    if (live.state() == LiveSession::State::Stale)
        return {Tr::tr("Unknown"), Tr::tr("Connection lost"), live.trouble(), Role::Warning};

    const OperatorState &seen = state->operatorState;
    QStringList notes{seen.revision > 0 ? Tr::tr("Revision %1").arg(seen.revision) : Tr::tr("Applied without Helm")};
    if (!seen.drifted.isEmpty())
        notes << Tr::tr("%n object(s) drifted", nullptr, static_cast<int>(seen.drifted.size()));
    switch (seen.health) {
    case OperatorState::Health::Ready:
        return {Tr::tr("Ready"), seen.healthText(), notes.join(" · "), Role::Added};
    case OperatorState::Health::NotReady:
        return {Tr::tr("Not ready"), seen.healthText(), seen.details.join(" · "), Role::Error};
    case OperatorState::Health::NotInstalled:
        return {Tr::tr("Not installed"), seen.healthText(), Tr::tr("Deploy to install it"), Role::Warning};
    case OperatorState::Health::Unknown:
        break;
    }
    return {Tr::tr("Unknown"), seen.healthText(), seen.hidden.join(u' ')};
}

} // namespace pw
