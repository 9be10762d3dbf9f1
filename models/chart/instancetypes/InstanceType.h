#pragma once

#include "base/Quantity.h"
#include "chart/values/Values.h"

#include <map>

namespace pw {

inline const QString gpuResource = QStringLiteral("nvidia.com/gpu");
inline const QString tpuResource = QStringLiteral("google.com/tpu");
inline const QString tpuTopologyLabel = QStringLiteral("cloud.google.com/gke-tpu-topology");
inline const QString tpuAcceleratorLabel = QStringLiteral("cloud.google.com/gke-tpu-accelerator");
inline const QString tpuHostsKey = QStringLiteral("anyscale/tpu_hosts");
inline const QString tpuSlicesKey = QStringLiteral("anyscale/tpu_slices");
inline const QString acceleratorKeyPrefix = QStringLiteral("accelerator_type:");

/// What a pod of an instance type asks for, over all its containers.
struct Shape {
    Quantity cpu;
    Quantity memory;
    /// By Kubernetes resource name.
    std::map<QString, Quantity> devices;
};

/// Where the values keep the default and the additional types.
struct TypeSections {
    explicit TypeSections(Layout layout);
    Path defaults;
    Path additional;
};

struct InstanceType {
    enum class Home {
        Default,
        ChangedDefault,
        Additional,
        /// An additional type with a default's name: on a 1.x chart the default's fields win.
        Both,
    };

    QString name;
    /// As the chart emits it.
    Value spec;
    Home home = Home::Additional;
    /// Where it is defined; for Both, the additional definition.
    Path path;

    /// In the order of the rendered map. Null entries are left out.
    static std::vector<InstanceType> listFrom(const Value &rendered, const Values &values);

    [[nodiscard]] const Value &resources() const { return spec["resources"]; }
    /// From `accelerators` and from `accelerator_type:NAME` keys.
    [[nodiscard]] QStringList accelerators() const;
    [[nodiscard]] Result<Shape> shape() const;
};

/// Whether a key of `resources` becomes a request under its own name.
bool isExtendedResource(const QString &key);

} // namespace pw
