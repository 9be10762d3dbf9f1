#pragma once

#include "base/Value.h"

namespace pw {

/// Where one host and path of an Ingress, HTTPRoute or Service sends its traffic.
struct Route {
    struct Target {
        QString service;
        QString port;
        double percent = 100;
    };

    /// Empty for any host.
    QString host;
    QString path;
    std::vector<Target> targets;
    /// How the split comes about, or why there is no target.
    QString note;
};

/// Follows AWS Load Balancer Controller actions and NGINX canary weights.
std::vector<Route> routesOf(const Value &object);

} // namespace pw
