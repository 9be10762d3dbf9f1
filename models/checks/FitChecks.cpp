#include "base/Tr.h"
#include "base/Tree.h"
#include "checks/Checks.h"
#include "checks/FitCauses.h"
#include "checks/FitFacts.h"
#include "checks/OperatorFit.h"
#include "checks/ProvisionerTraps.h"
#include "scheduling/TypeFit.h"

namespace pw {

void checkFit(Report &report)
{
    const std::vector<PoolFitter> pools = workerPools(report.surroundings.pools);
    if (pools.empty() && !report.surroundings.pools.empty())
        report.error("fits-no-pool", {}, Tr::tr("There is no worker pool. %1").arg(controlPlaneNote()));
    ProvisionerTraps traps(report, pools);
    size_t misses = 0;
    for (const InstanceType &type : report.analysis.instanceTypes()) {
        if (pools.empty() || report.isCancelled())
            return;
        bool isCertain = true;
        QString doubt;
        traps.inspect(type);
        const auto findsRoom = [&](Market market, Scenario::Role role) {
            const PodNeedsPtr pod =
                FitRow::of(report.analysis, {.instanceType = type.name, .market = market, .role = role}).pod;
            // A pod that cannot be made is reported for that.
            return !pod || std::ranges::any_of(pools, [&](const PoolFitter &pool) {
                const Fit fit = pool.fit(*pod);
                isCertain = isCertain && fit.isCertain;
                doubt = fit.isUnknown && doubt.isEmpty() ? pool.explain(*pod).reasons.first() : doubt;
                return fit.fits();
            });
        };
        if (report.covers(type.path) || findsRoom(Market::OnDemand, Scenario::Role::Worker)
            || findsRoom(Market::Spot, Scenario::Role::Worker) || findsRoom(Market::OnDemand, Scenario::Role::Head)
            || traps.explainMiss(type))
            continue;
        // The chart offers its defaults whether or not anyone means to use them.
        const bool isDefault = type.home == InstanceType::Home::Default;
        const Origin place = isDefault ? Origin() : nearestOrigin(report.values.user, type.path).atKey();
        if (!doubt.isEmpty()) {
            report
                .add(Severity::Info, "fit-unknown", type.path,
                     Tr::tr("Whether %1 gets a node is unknown. %2").arg(type.name, doubt))
                .at(place);
            continue;
        }
        ++misses;
        const auto [nearest, worker, account] = nearestMiss(report.analysis, type, pools);
        const NodePool &pool = nearest->pool();
        const QString message = Tr::tr("%1 fits no node pool, so its pods stay Pending. The nearest is %2. %3")
                                    .arg(type.name, pool.name, account.reasons.join(u' '));
        const QString advice = isDefault ? u' ' + Tr::tr("Or delete this default type.") : QString();
        report
            .add(isCertain && !isDefault ? Severity::Error : Severity::Warning, "fits-no-pool", type.path,
                 message + advice)
            .details({.headline = Tr::tr("%1 fits no node pool").arg(type.name),
                      .note = Tr::tr("The nearest is %1.")
                                  .arg(pool.size.isEmpty() ? pool.name : pool.name + " (" + pool.size + u')'),
                      .wantedHeading = Tr::tr("The pod needs"),
                      .foundHeading = Tr::tr("A node has"),
                      .facts = missingOn(pool, account.node, type, *worker)})
            .at(place);
    }
    traps.reportAll();
    if (misses > 0 && misses == report.analysis.instanceTypes().size())
        reportBlockingSetting(report, pools);
    reportX86OnArm(report, pools);
    checkOperatorFit(report, pools);
}

} // namespace pw
