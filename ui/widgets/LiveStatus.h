#pragma once

#include "theme/Theme.h"

namespace pw {

class LiveSession;

/// The operator's health in the shown environment, as the top bar and the Overview say it.
struct LiveStatus {
    /// "Ready"
    QString word;
    /// "Operator ready"
    QString phrase;
    QString note;
    theme::Role role = theme::Role::Muted;

    static LiveStatus of(const LiveSession &live);
};

} // namespace pw
