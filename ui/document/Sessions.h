#pragma once

#include "document/AzureSession.h"
#include "document/ChartFollower.h"
#include "document/ClusterSession.h"

namespace pw {

/// What one window is connected to.
struct Sessions {
    explicit Sessions(Document &document) : cluster(document), chart(document) {}

    ClusterSession cluster;
    ChartFollower chart;
    AzureSession azure;
};

} // namespace pw
