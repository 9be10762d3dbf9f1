#pragma once

#include "base/Quantity.h"
#include "base/Value.h"

#include <optional>

namespace pw {

inline const QString rayAcceleratorLabel = QStringLiteral("ray.io/accelerator-type");
inline const QString rayTopologyLabel = QStringLiteral("ray.io/tpu-topology");

/// What `required_resources` and `required_labels` ask for, in whichever spelling.
struct DeclaredShape {
    int cpus = 0;
    int gpus = 0;
    int tpus = 0;
    int tpuHosts = 0;
    Quantity memory;
    QString accelerator;
    QString topology;
    bool isArm = false;

    static DeclaredShape of(const Value &node);
    /// What Anyscale calls a group of this shape: "FP-4CPU-16GB-1GPU-T4".
    [[nodiscard]] QString name() const;
};

/// The head, or one entry of worker_nodes.
struct NodeGroup {
    enum class Markets { OnDemand, Spot, PreferSpot };
    static constexpr int mostNodes = 150'000;

    /// "head", or else as written or as Anyscale makes it up.
    QString name;
    /// In the workload's file.
    Path path;
    /// Absent for a head that Anyscale chooses.
    Value written;
    bool isHead = false;
    int minNodes = 1;
    int maxNodes = 1;
    Markets markets = Markets::OnDemand;

    [[nodiscard]] QString instanceType() const { return written["instance_type"].display(); }
    [[nodiscard]] bool isDeclared() const { return written["required_resources"].isMap(); }
};

/// The cluster that a workload asks of one cloud resource.
struct ComputeConfig {
    Path path;
    Value written;
    /// Its own, over those that all entries of a fallback share.
    Value flags;
    /// The head comes first.
    std::vector<NodeGroup> groups;

    /// Empty for the primary one.
    [[nodiscard]] QString resource() const { return written["cloud_resource"].display(); }
    [[nodiscard]] bool listsWorkers() const { return !written["worker_nodes"].isNil(); }
    /// Whether what matters of the cluster is left to Anyscale.
    [[nodiscard]] bool isAutomatic() const;
    [[nodiscard]] bool crossesZones() const;
    /// min_resources or max_resources, which may also stand among the flags.
    [[nodiscard]] const Value &limit(const char *key) const;
    /// Null if there is none.
    [[nodiscard]] const NodeGroup *group(const QString &name) const;
};

/// A job, a service, a workspace or a bare compute config. It is read leniently: the checks say what is wrong in it.
struct WorkloadSpec {
    enum class Kind { Job, Service, Workspace, ComputeConfig };

    Kind kind = Kind::Job;
    Value root;
    /// Where the compute config lies.
    Path path;
    /// In the order of the file. None if it names a registered config.
    std::vector<ComputeConfig> configs;

    static bool isWorkload(const Value &document);
    static WorkloadSpec from(const Value &document);

    [[nodiscard]] QString kindName() const;
    /// Whether it has `configs`.
    [[nodiscard]] bool fallsBack() const { return !root.at(path)["configs"].isAbsent(); }
    /// Whether Anyscale tries the entries in their order, rather than by its own record of past launches.
    [[nodiscard]] bool keepsOrder() const;
};

/// Of a duration such as "1h30m"; nothing for anything else.
std::optional<double> secondsIn(const Value &duration);

} // namespace pw
