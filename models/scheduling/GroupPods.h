#pragma once

#include "chart/analysis/Analysis.h"
#include "chart/schema/Validation.h"
#include "scheduling/WorkloadSpec.h"
#include "scheduling/nodes/PodNeeds.h"

namespace pw {

/// The smallest type without a device, which is Anyscale's choice for a head. Null if there is none.
const InstanceType *defaultHeadType(const Analysis &analysis);
/// The group's instance type, or its declared shape in the form of one.
[[nodiscard]] Result<InstanceType> typeOfGroup(const Analysis &analysis, const NodeGroup &group);
[[nodiscard]] Result<std::vector<InstanceType>> typesOfGroups(const Analysis &analysis, const ComputeConfig &config);

/// Where one pod of a group is asked for.
struct PodChoice {
    Market market = Market::OnDemand;
    QString zone;
};

/// The group's pod, with the advanced config of the cluster, then its own, and then the patches.
[[nodiscard]] Result<Preview> previewGroup(const Analysis &analysis, const ComputeConfig &config,
                                           const NodeGroup &group, const PodChoice &choice,
                                           PatchEngine::Record record = PatchEngine::Record::Everything);
/// What previewGroup() takes for granted where Anyscale does not say.
QStringList podAssumptions(const ComputeConfig &config, const NodeGroup &group);

struct GroupPod {
    Preview preview;
    Violations violations;
    PodNeedsPtr needs;
};
using GroupPodPtr = std::shared_ptr<const GroupPod>;

/// Makes each pod once, however many workloads ask for it. The analysis must outlive it.
class GroupPods {
public:
    explicit GroupPods(const Analysis &analysis) : m_analysis(analysis) {}

    /// Fails with "patch-failed" if a patch blocks the pod.
    [[nodiscard]] Result<GroupPodPtr> podOf(const ComputeConfig &config, const NodeGroup &group,
                                            const PodChoice &choice);

private:
    struct Made {
        /// What the key names by identity, held so that no other value gets it.
        List parts;
        GroupPodPtr pod;
    };

    const Analysis &m_analysis;
    QHash<QString, Made> m_made;
    SoundParts m_sound;
};

} // namespace pw
