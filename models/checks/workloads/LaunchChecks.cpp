#include "checks/workloads/LaunchChecks.h"

#include "base/NumberText.h"
#include "base/Tr.h"

namespace pw {
namespace {

Path pathOfNodeChoice(const NodeGroup &group)
{
    return group.path / (group.isDeclared() ? "required_resources" : "instance_type");
}

/// The pool and the pod that come closest to each other. A pool with the wrong kind of device is furthest off.
std::pair<const PoolFitter *, const PodNeeds *> nearestPoolFor(const Launch::Group &group,
                                                               const std::vector<PoolFitter> &pools)
{
    std::pair<const PoolFitter *, const PodNeeds *> nearest{&pools.front(), group.pods.front()->needs.get()};
    std::optional<std::tuple<bool, size_t, qint64>> least;
    for (const GroupPodPtr &pod : group.pods) {
        for (const PoolFitter &fitter : pools) {
            const NodePool &pool = fitter.pool();
            const Node node = pool.provisioner ? fitter.explain(*pod->needs).node : pool.pattern;
            const auto isOtherKind = [&](const QString &device) {
                return node.allocatable.value(device).isZero() == pod->needs->requests.contains(device);
            };
            const std::tuple distance(isOtherKind(gpuResource) || isOtherKind(tpuResource),
                                      pod->needs->obstaclesOn(node, pool.roomOn(node)).size(),
                                      -pool.capacity.value("memory").milli());
            if (!least || distance < *least) {
                least = distance;
                nearest = {&fitter, pod->needs.get()};
            }
        }
    }
    return nearest;
}

/// Why a pool may make more nodes for the group than are known, of a size that is there or of another. Empty if none
/// may.
QString doubtAboutNodes(const Launch::Group &group, const std::vector<PoolFitter> &pools)
{
    for (const PoolFitter &pool : pools) {
        for (const GroupPodPtr &pod : group.pods) {
            const Fit fit = pool.fit(*pod->needs);
            if (fit.isUnknown)
                return pool.explain(*pod->needs).reasons.first();
            if (fit.fits() && pool.pool().isOpenEnded() && !pool.pool().autoscales)
                return openEndedNote(pool.pool());
        }
    }
    return {};
}

void reportNoFit(Trial &trial, const NodeGroup &group, const Launch::Group &launched,
                 const std::vector<PoolFitter> &pools)
{
    const auto [pool, pod] = nearestPoolFor(launched, pools);
    const FitAccount account = pool->explain(*pod);
    const QString headline =
        (launched.wanted > 0 ? Tr::tr("The pod of %1 fits no node pool.")
                             : Tr::tr("The pod of %1 fits no node pool, so the group cannot grow."))
            .arg(group.name);
    Finding finding = trial.document.findingAt(
        pathOfNodeChoice(group), Severity::Warning, "workload-pending",
        headline + u' ' + Tr::tr("The nearest is %1. %2").arg(pool->pool().name, account.reasons.join(u' ')));
    FindingDetails details{.headline = headline,
                           .wantedHeading = Tr::tr("The pod needs"),
                           .foundHeading = Tr::tr("A node of %1 has").arg(pool->pool().name)};
    const Amounts room = pool->pool().roomOn(account.node);
    for (const Obstacle &obstacle : pod->obstaclesOn(account.node, room)) {
        const QString &subject = obstacle.subject;
        if (obstacle.kind == Obstacle::Kind::Resource)
            details.facts.push_back(
                {subject, amountText(subject, pod->requests.value(subject)), amountText(subject, room.value(subject))});
        else
            details.note += (details.note.isEmpty() ? "" : " ") + obstacle.text;
    }
    finding.details = details;
    if (launched.wanted > 0)
        trial.stop(finding);
    else
        trial.note(finding);
}

void reportNoRoom(Trial &trial, const NodeGroup &group, const Launch::Group &launched,
                  const std::vector<const PoolFitter *> &fitting)
{
    FindingDetails details{
        .headline = Tr::tr("%1 needs %n node(s) to start, and there is room for %2.", nullptr, launched.wanted)
                        .arg(group.name, QString::number(launched.placed)),
        .wantedHeading = Tr::tr("Needed"),
        .foundHeading = Tr::tr("Allowed")};
    QStringList causes;
    for (const PoolFitter *fitter : fitting) {
        const NodePool &pool = fitter->pool();
        if (pool.provisioner) {
            causes << Tr::tr("The limits of %1 allow no more.").arg(pool.name);
            continue;
        }
        const int most = pool.autoscales ? pool.maxCount : pool.count;
        causes << Tr::tr("The pool %1 has at most %n node(s).", nullptr, most).arg(pool.name);
        int perNode = 1;
        for (const GroupPodPtr &pod : launched.pods)
            perNode = std::max(perNode, fitter->fit(*pod->needs).podsPerNode);
        // A slice that is placed not at all leaves nodes unused, so what is missing says nothing about their number.
        const int more = (launched.wanted - launched.placed + perNode - 1) / perNode;
        const int needed = launched.pods.front()->needs->requests.contains(tpuResource) ? launched.wanted : most + more;
        const Remedy remedy{Tr::tr("Allow %n node(s) in %1", nullptr, needed).arg(pool.name),
                            pool.name,
                            {pool.autoscales ? "maxCount" : "count"},
                            needed};
        if (needed > most && needed <= NodePool::mostNodes)
            details.facts.push_back({pool.name, QString::number(needed), QString::number(most), remedy});
    }
    if (!trial.attempt.launch->workload.pods.empty()
        && std::ranges::any_of(trial.attempt.launch->workload.pods,
                               [&](const WorkloadPod &pod) { return pod.group == group.name && !pod.slice.isEmpty(); }))
        details.note = Tr::tr("A TPU slice runs whole or not at all.");
    else if (!launched.choices.front().zone.isEmpty() && !trial.attempt.launch->ignoresZones
             && !trial.config.crossesZones())
        details.note = Tr::tr("All workers must share one zone.");
    Finding finding =
        trial.document.findingAt(group.path / "min_nodes", Severity::Warning, "workload-pending",
                                 (QStringList{details.headline} + causes << details.note).join(u' ').trimmed());
    finding.details = details;
    trial.stop(finding);
}

} // namespace

void checkLimits(Trial &trial, const Launch &launch)
{
    for (const GroupSizes::BrokenLimit &broken : launch.brokenLimits) {
        const QString message = broken.total < broken.limit
                                    ? Tr::tr("min_resources asks for %1 %2, and the groups give at most %3.")
                                    : Tr::tr("max_resources allows %1 %2, and the smallest cluster has %3.");
        const Path owner = trial.config.written[broken.key].isNil() ? trial.config.path / "flags" : trial.config.path;
        trial.stop(trial.document.findingAt(
            owner / broken.key / broken.resource, Severity::Warning, "workload-pending",
            message.arg(plainNumberText(broken.limit), broken.resource, plainNumberText(broken.total))));
    }
}

void checkPlacement(Trial &trial, const Launch &launch, const std::vector<PoolFitter> &pools)
{
    QStringList &assumptions = trial.attempt.assumptions;
    for (size_t index = 0; index < launch.groups.size(); ++index) {
        const NodeGroup &group = trial.config.groups[index];
        const Launch::Group &launched = launch.groups[index];
        std::vector<const PoolFitter *> fitting;
        bool isCertain = false;
        for (const PoolFitter &pool : pools) {
            const auto fits = [&](const GroupPodPtr &pod) {
                const Fit fit = pool.fit(*pod->needs);
                isCertain = isCertain || (fit.fits() && fit.isCertain);
                return fit.fits();
            };
            if (std::ranges::any_of(launched.pods, fits))
                fitting.push_back(&pool);
        }
        const bool lacksRoom = launched.placed < launched.wanted;
        if (const QString doubt = lacksRoom || fitting.empty() ? doubtAboutNodes(launched, pools) : QString();
            !doubt.isEmpty())
            (lacksRoom ? trial.unknowns : assumptions)
                << Tr::tr("Whether %1 gets a node is unknown. %2").arg(group.name, doubt);
        else if (fitting.empty())
            reportNoFit(trial, group, launched, pools);
        else if (lacksRoom && (group.isHead || launch.groups.front().placed > 0))
            reportNoRoom(trial, group, launched, fitting);
        else if (!isCertain)
            assumptions << Tr::tr("That %1 fits its nodes rests on an estimate.").arg(group.name);
        if (launched.fallenBack > 0)
            assumptions << Tr::tr("%n node(s) of %1 find no spot capacity, and run on demand.", nullptr,
                                  launched.fallenBack)
                               .arg(group.name);
    }
    if (launch.ignoresZones)
        trial.note(
            trial.document.findingAt(trial.config.path / "zones", Severity::Warning, "workload-zones",
                                     Tr::tr("Nothing holds the pods to these zones. Set %1 to true in the values.")
                                         .arg(trial.analysis.values().pathOf("workloads.enableZoneSelector").text())));
    assumptions << launch.placement.notes;
}

void checkStartTime(Trial &trial, const Launch &launch)
{
    constexpr double minute = 60;
    const ComputeConfig &config = trial.config;
    const auto flag = [&](const char *key, double fallback) { return secondsIn(config.flags[key]).value_or(fallback); };
    const auto refuse = [&](const Path &path, const QString &message) {
        trial.stop(trial.document.findingAt(config.path + path, Severity::Warning, "workload-timeout", message));
    };
    const double perZone = flag("zone_starting_timeout", 10 * minute);
    const double total = launch.startSeconds + perZone * static_cast<double>(launch.missedZones.size());
    trial.attempt.startSeconds = total;
    if (!launch.missedZones.isEmpty())
        trial.attempt.assumptions << Tr::tr("There is no room in %1, which costs %2 for each zone.")
                                         .arg(launch.missedZones.join(", "), waitText(perZone));
    const double patience =
        secondsIn(trial.analysis.values().get("operator.config.unscheduledPodReaper.terminationThreshold"))
            .value_or(10 * minute);
    if (launch.unscheduledSeconds > patience && patience > 0)
        return refuse({},
                      Tr::tr("A new node takes about %1, and the operator ends a pod that is unscheduled for %2. Raise "
                             "operator.config.unscheduledPodReaper.terminationThreshold.")
                          .arg(waitText(launch.unscheduledSeconds), waitText(patience)));
    const WorkloadSpec &spec = trial.document.spec;
    const double never = std::numeric_limits<double>::infinity();
    const bool hasNext = spec.configs.size() > 1 && (!spec.keepsOrder() || &config != &spec.configs.back());
    const std::array<std::tuple<const char *, double, double>, 3> timeouts{
        {{"zone_starting_timeout", config.written["zones"].size() > 1 ? perZone : never, launch.startSeconds},
         {"cloud_resource_starting_timeout", hasNext ? flag("cloud_resource_starting_timeout", never) : never, total},
         {"workload_starting_timeout",
          spec.kind == WorkloadSpec::Kind::Service ? never : flag("workload_starting_timeout", 25 * minute), total}}};
    for (const auto &[key, allowed, needed] : timeouts) {
        if (needed > allowed)
            return refuse({"flags", key}, Tr::tr("The cluster takes about %1 to start, and %2 is %3.")
                                              .arg(waitText(needed), key, waitText(allowed)));
    }
}

} // namespace pw
