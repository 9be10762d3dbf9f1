#include "scheduling/ProvisionedFit.h"

#include "base/Tr.h"
#include "scheduling/machines/MachineSizes.h"

#include <algorithm>

namespace pw {

ProvisionedFit::ProvisionedFit(NodePool pool)
    : m_pool(std::move(pool)), m_provisioner(*m_pool.provisioner), m_offerings(m_provisioner.ranked(m_pool.prices)),
      m_daemonSets(Footprint::of(m_pool.daemonSets.value_or(Amounts()))),
      m_limits(Footprint::ofLimits(m_provisioner.limits))
{}

std::optional<NodeClaim> ProvisionedFit::claimFor(const PodNeeds &pod, const Footprint &taken,
                                                  const Footprint &allowance) const
{
    NodeClaim claim(m_provisioner, m_offerings, taken, allowance);
    return claim.add(pod) ? std::optional(std::move(claim)) : std::nullopt;
}

Fit ProvisionedFit::fit(const PodNeeds &pod) const
{
    if (m_pool.maxCount == 0 || clashesWithClass(pod, m_provisioner))
        return {};
    const std::optional<NodeClaim> claim = claimFor(pod, m_daemonSets, m_limits);
    if (!claim) {
        const bool isUnknown = !doubtAbout(pod).isEmpty();
        return {.isCertain = !isUnknown, .isMarginal = isUnknown, .isUnknown = isUnknown};
    }
    const auto node = std::make_shared<const Node>(claim->node());
    const bool isRoomy = m_pool.daemonSets || copiesIn(pod, m_pool.leastRoomOn(*node)) > 0
                         || claimFor(pod, Footprint::of(typicalDaemonSets()), m_limits);
    return {.podsPerNode = copiesIn(pod, m_pool.roomOn(*node)),
            .isCertain = isRoomy && pod.unmodelled.isEmpty() && pod.affinity.empty(),
            .isMarginal = !isRoomy,
            .madeNode = node};
}

QString ProvisionedFit::doubtAbout(const PodNeeds &pod) const
{
    const bool listsAllSizes = m_provisioner.cloud() == Provider::Aws;
    QStringList unknownResources = pod.requests.keys();
    unknownResources.removeIf([](const QString &name) { return Footprint::resources().contains(name); });
    if (!m_provisioner.makesNodes
        || (listsAllSizes && m_provisioner.unknownSizes.isEmpty() && unknownResources.isEmpty()))
        return {};
    if (!m_offerings.empty()) {
        const Node nearest = nearestOffering(m_provisioner, m_offerings, m_daemonSets, pod).second;
        const Obstacles obstacles = pod.obstaclesOn(nearest, m_pool.roomOn(nearest));
        const auto followsFromSize = [&](const Obstacle &each) {
            return each.kind == Obstacle::Kind::Resource || m_provisioner.sizeKeys.contains(each.subject);
        };
        if (obstacles.empty() || !std::ranges::all_of(obstacles, followsFromSize))
            return {};
    }
    if (!m_provisioner.unknownSizes.isEmpty())
        return Tr::tr("The catalogue lacks %1, which %2 allows.")
            .arg(m_provisioner.unknownSizes.join(", "), m_pool.name);
    if (!unknownResources.isEmpty())
        return Tr::tr("Which sizes have %1 is not known.").arg(unknownResources.join(", "));
    // Sizes that are named one by one leave room for no other.
    return m_provisioner.namesItsSizes
               ? QString()
               : Tr::tr("The cloud has sizes that the catalogue lacks, and one of them may do.");
}

FitAccount ProvisionedFit::explain(const PodNeeds &pod, const Fit &verdict) const
{
    FitAccount account{verdict, {}, pod.unmodelled + m_provisioner.assumptions, nodeOfFit(m_pool, verdict)};
    if (!verdict.fits())
        explainMiss(account, pod);
    else if (!account.node.name.isEmpty())
        account.assumptions
            << Tr::tr("It fits the node %1, which runs now. No new node would be made for it.").arg(account.node.name);
    else if (account.node.isSpot() && m_provisioner.cloud() == Provider::Aws)
        account.assumptions << Tr::tr(
            "EC2 chooses a spot size by its price and supply at the time, so it may be another.");
    else if (m_provisioner.cloud() != Provider::Aws)
        account.assumptions << Tr::tr("The cloud has sizes that the catalogue lacks, and one of them may be cheaper.");
    if (verdict.fits() && m_pool.prices && m_pool.prices->asOf().isEmpty())
        account.assumptions << Tr::tr(
            "The region's list prices are not known, so the size is chosen by those of another.");
    if (!m_pool.daemonSets)
        account.assumptions << Tr::tr("The DaemonSet overhead is not known, and is counted as none.");
    return account;
}

void ProvisionedFit::explainMiss(FitAccount &account, const PodNeeds &pod) const
{
    QStringList &reasons = account.reasons;
    if (account.fit.isUnknown)
        reasons << doubtAbout(pod);
    if (!m_provisioner.makesNodes) {
        reasons << Tr::tr("The class creates no pools. A pool joins it by the label and the taint %1=%2.")
                       .arg(computeClassLabel, m_pool.name);
    } else if (clashesWithClass(pod, m_provisioner)) {
        reasons << Tr::tr("GKE refuses a pod that selects the class %1 and also spot or a machine family.")
                       .arg(m_pool.name);
    } else if (m_offerings.empty()) {
        reasons << Tr::tr("No known size meets all requirements of %1.").arg(m_pool.name);
    } else {
        account.node = nearestOffering(m_provisioner, m_offerings, m_daemonSets, pod).second;
        for (const Obstacle &obstacle : pod.obstaclesOn(account.node, m_pool.roomOn(account.node)))
            reasons << obstacle.text + u' ' + remedyFor(obstacle, account.node);
    }
    if (!reasons.isEmpty())
        return;
    const bool isLimited = m_pool.maxCount == 0 || claimFor(pod, m_daemonSets, Footprint::ofLimits({}));
    reasons << (isLimited
                    ? Tr::tr("Every machine that holds the pod, such as %1, is beyond the limits of %2. Raise them.")
                          .arg(account.node.size(), m_pool.name)
                    : Tr::tr("Fewer sizes hold the pod than the minValues of %1 demand.").arg(m_pool.name));
}

QString ProvisionedFit::remedyFor(const Obstacle &obstacle, const Node &node) const
{
    const QString &subject = obstacle.subject;
    if (subject == diskResource)
        return Tr::tr("Give the node class a larger disk.");
    if (obstacle.kind == Obstacle::Kind::Resource)
        return Tr::tr("Of the sizes that %1 allows, %2 comes nearest.").arg(m_pool.name, node.size());
    if (obstacle.kind == Obstacle::Kind::Taint)
        return subject.startsWith(computeClassLabel)
                   ? Tr::tr("Select %1=%2 in the instance type.").arg(computeClassLabel, m_pool.name)
                   : Tr::tr("Add a toleration to the instance type, if it is meant for this pool.");
    if (subject == eksMarketLabel)
        return Tr::tr("Karpenter makes these nodes: set workloads.enableKarpenterSupport to true.");
    if (obstacle.kind == Obstacle::Kind::Label && m_provisioner.isKarpenter() && node.labels[subject].isAbsent()
        && !m_provisioner.sizeKeys.contains(subject))
        return Tr::tr("Karpenter makes no node for a label that the NodePool does not define.");
    return Tr::tr("Allow it in %1, or change the selector.").arg(m_pool.name);
}

bool clashesWithClass(const PodNeeds &pod, const Provisioner &provisioner)
{
    return !provisioner.isKarpenter() && provisioner.makesNodes
           && pod.valuesAskedOf(computeClassLabel).contains(provisioner.name)
           && (!pod.valuesAskedOf(gkeSpotLabel).isEmpty()
               || !pod.valuesAskedOf("cloud.google.com/machine-family").isEmpty());
}

} // namespace pw
