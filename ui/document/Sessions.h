#pragma once

#include "document/AzureSession.h"
#include "document/ChartFollower.h"
#include "document/ClusterSession.h"
#include "document/LiveSession.h"

namespace pw {

/// What one window is connected to.
struct Sessions {
    explicit Sessions(Document &document) : cluster(document), chart(document), live(document, cluster) {}

    ClusterSession cluster;
    ChartFollower chart;
    AzureSession azure;
    LiveSession live;
};

} // namespace pw
