#pragma once

#include "chart/values/Provider.h"

#include <QString>

#include <vector>

namespace pw {

/// A cloud's machine size, as advertised.
struct MachineSize {
    Provider cloud = Provider::Generic;
    QString name;
    int cores = 0;
    qint64 mebibytes = 0;
    int gpus = 0;
    QString accelerator;
    /// AWS only: what its network interfaces allow.
    int maxPods = 0;

    static const std::vector<MachineSize> &all();
    /// Ignores case, as node labels do, and the "ml." of HyperPod. Null if the size is not in the catalogue.
    static const MachineSize *find(const QString &name);
    [[nodiscard]] bool isArm() const;
    /// It gets its cores only part of the time.
    [[nodiscard]] bool isBurstable() const;
    [[nodiscard]] bool isMetal() const { return name.contains(u"metal"); }
    /// "16 CPU, 64 GiB, 1 × A10G".
    [[nodiscard]] QString summary() const;
    /// TPU chips on a host of this size.
    [[nodiscard]] int tpus() const;
};

} // namespace pw
