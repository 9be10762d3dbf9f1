#pragma once

#include "document/ClusterSession.h"

namespace pw {

/// Lists the operator's pods and ingresses in the cluster, and hands over the one that the user picks.
void askForLiveBase(QWidget *parent, Document &document, ClusterSession &session,
                    const std::function<void(const Value &)> &take);

} // namespace pw
