#pragma once

#include "scheduling/provisioners/Provisioner.h"

namespace pw {

/// What a node class says of the room on its nodes.
struct NodeClassSettings {
    /// 0 where it is not given.
    int maxPods = 0;
    int podsPerCore = 0;
    Quantity disk;
    /// Whether local NVMe disks take the place of that.
    bool usesLocalDisks = false;
    /// Bottlerocket and Windows reserve memory for `maxPods`; other images for what the interfaces allow.
    bool reservesForMaxPods = false;
    /// In place of the formula's.
    Amounts kubeReserved;
    Amounts systemReserved;
    /// An amount, or a percentage as in "5%".
    QString memoryEviction;
};

/// Whether an EC2NodeClass's spec names an image of this family.
bool runsImage(const Value &spec, QStringView family);
/// The place among its blockDeviceMappings of the volume that holds pods' data; -1 if that is not listed.
int podVolumeIn(const Value &spec);

struct LabelledSize {
    const MachineSize *size = nullptr;
    Value labels;
};

/// The catalogue's sizes that this kind of Karpenter offers, with the labels that it gives their nodes.
const std::vector<LabelledSize> &karpenterSizes(Provisioner::Kind kind);
/// The keys among those labels.
const QSet<QString> &karpenterSizeKeys(Provisioner::Kind kind);
/// Empty for a size that no Karpenter offers.
Map karpenterLabelsOf(const MachineSize &size);

/// What Karpenter expects of the size. That decides a launch, whatever the real node would hold.
Offering karpenterOffering(Provisioner::Kind kind, const LabelledSize &machine, const NodeClassSettings &settings);

} // namespace pw
