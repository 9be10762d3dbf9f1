#pragma once

#include "scheduling/nodes/PodNeeds.h"
#include "scheduling/provisioners/Provisioner.h"

namespace pw {

/// A node that a provisioner plans. Each pod narrows the machines that it may become. Provisioner and pods must outlive
/// it.
class NodeClaim {
public:
    /// `offerings` are in the provisioner's order. `taken` is for DaemonSets, and `allowance` what is left of the
    /// limits.
    NodeClaim(const Provisioner &provisioner, const Offerings &offerings, const Footprint &taken,
              const Footprint &allowance);

    /// False, with nothing changed, if no machine would hold this pod too.
    bool add(const PodNeeds &pod);
    [[nodiscard]] int podCount() const { return m_podCount; }
    /// The machine that it becomes. There must be a pod.
    [[nodiscard]] const Offering &offering() const { return *m_offerings.front(); }
    [[nodiscard]] Node node() const;
    /// The most of each resource that it may count against the limits.
    [[nodiscard]] Footprint mostCapacity() const;

private:
    bool narrow(const Footprint &load, const PodNeeds *newKind, const Selector &wanted);

    const Provisioner *m_provisioner;
    Offerings m_offerings;
    Footprint m_load;
    Selector m_wanted;
    std::vector<const PodNeeds *> m_kinds;
    int m_podCount = 0;
};

/// Of a provisioner's machines, the one that the pod misses least. Its node has the open labels that the pod asks for,
/// where it may. There must be an offering.
std::pair<const Offering *, Node> nearestOffering(const Provisioner &provisioner, const Offerings &offerings,
                                                  const Footprint &taken, const PodNeeds &pod);

} // namespace pw
