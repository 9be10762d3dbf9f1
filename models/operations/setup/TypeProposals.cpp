#include "operations/setup/TypeProposals.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "operations/Fingerprint.h"
#include "scheduling/Suggestions.h"
#include "yaml/YamlWriter.h"

namespace pw {
namespace {

ValuesInput withOnlyTypes(const Analysis &analysis, const Map &additional)
{
    const Value values =
        withValue(analysis.values().user, {"workloads", "instanceTypes"}, Map{{"additional", additional}});
    return ValuesInput::ofText("values.yaml", toYaml(values).toUtf8(), analysis.input().chart);
}

/// AKS keeps its system pools for the cluster's own add-ons with this taint.
bool isForAddOns(const NodePool &pool)
{
    return std::ranges::count(pool.pattern.taints, "CriticalAddonsOnly", &Taint::key) > 0;
}

TypeProposal triedOn(const std::vector<PoolFitter> &pools, const Analysis &analysis, const InstanceType &type)
{
    QStringList homes;
    QString obstacle;
    for (const PoolFitter &pool : pools) {
        const FitRow row = FitRow::ofWorker(analysis, type.name, pool.pool().isSpot ? Market::Spot : Market::OnDemand);
        if (const Fit fit = row.pod ? pool.fit(*row.pod) : Fit(); fit.fits())
            homes << Tr::tr("%1: %2 per node").arg(pool.pool().name).arg(fit.podsPerNode);
        else if (row.pod && obstacle.isEmpty())
            obstacle = pool.pool().name + ": " + pool.explain(*row.pod).reasons.value(0);
    }
    return {type.name, type.spec, homes.isEmpty() ? Tr::tr("Fits no pool, so it is switched off") : homes.join("; "),
            !homes.isEmpty(), homes.isEmpty() ? obstacle : QString()};
}

} // namespace

TypeProposals proposeInstanceTypes(const Analysis &analysis, const NodePools &nodePools)
{
    // Ray's own processes leave too little of anything smaller.
    constexpr int fewestCores = 2;
    const std::vector<PoolFitter> pools = workerPools(nodePools);
    Map shapes;
    for (const PoolFitter &pool : pools) {
        if (isForAddOns(pool.pool()))
            continue;
        for (const SuggestedType &type : suggestInstanceTypes(Analysis(withOnlyTypes(analysis, shapes)), pool.pool())) {
            if (type.spec["resources"]["CPU"].number() >= fewestCores)
                shapes.set(type.name, type.spec);
        }
    }
    const Analysis withAll(withOnlyTypes(analysis, shapes));
    TypeProposals proposals;
    for (const InstanceType &type : withAll.instanceTypes()) {
        if (TypeProposal proposal = triedOn(pools, withAll, type); proposal.fits || !shapes.contains(type.name))
            proposals.push_back(std::move(proposal));
    }
    return proposals;
}

QString proposalBasis(const Analysis &analysis, const NodePools &pools)
{
    const Values &values = analysis.values();
    return digestOf(List{descriptionsOf(pools), values.get("global.cloudProvider"),
                         values.get("workloads.enableKarpenterSupport")});
}

void chooseProposals(LayerEdit &edit, const TypeProposals &proposals, const QStringList &names)
{
    const TypeSections sections(edit.layout());
    for (const TypeProposal &proposal : proposals) {
        const bool isDefault = edit.inherited().at(sections.defaults / proposal.name).isSet();
        const Path path = (isDefault ? sections.defaults : sections.additional) / proposal.name;
        const Value wanted = names.contains(proposal.name) ? proposal.spec : Value();
        if (edit.current().at(path) != wanted)
            isDefault == wanted.isSet() ? edit.reset(path) : edit.assign(path, wanted);
    }
}

void chooseFittingProposals(LayerEdit &edit, const TypeProposals &proposals)
{
    QStringList fitting;
    for (const TypeProposal &proposal : proposals) {
        if (proposal.fits)
            fitting << proposal.name;
    }
    edit.reset({"workloads", "instanceTypes"});
    chooseProposals(edit, proposals, fitting);
}

} // namespace pw
