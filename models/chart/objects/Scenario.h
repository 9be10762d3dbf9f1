#pragma once

#include "base/Value.h"

namespace pw {

enum class Market { OnDemand, Spot };

/// Which of the operator's objects to look at, and in what situation.
struct Scenario {
    enum class Object { Pod, Ingress, Service, Route };
    enum class Role { Head, Worker };
    enum class Traffic { Head, Service, RolloutPrimary, RolloutCanary };

    Object object = Object::Pod;

    QString instanceType;
    Market market = Market::OnDemand;
    Role role = Role::Head;
    /// Empty unless the workload is pinned to a zone.
    QString zone;
    /// A workload's partial Pod, laid over the base before the patches.
    Value advancedConfig;

    Traffic traffic = Traffic::Head;
    /// Percent.
    int canaryWeight = 20;
    /// An object from a cluster, which takes the place of the model.
    Value liveBase;

    /// The Kubernetes kind.
    [[nodiscard]] QString kind() const;
    /// "the spot worker pod of 8CPU-32GB", for use inside a sentence.
    [[nodiscard]] QString description() const;
};

/// The command line's spellings, in the order of each enum.
const QStringList &marketNames();
const QStringList &roleNames();
const QStringList &trafficNames();

/// The scenario whose base is this pod or ingress from a cluster.
Scenario scenarioOfLive(const Value &object);

} // namespace pw
