#include "checks/FitCauses.h"

#include "base/Json.h"
#include "base/Tr.h"
#include "chart/values/LayerEdit.h"

#include <span>

namespace pw {
namespace {

/// The fit of a worker, in whichever market suits the pool.
Fit workerFitOn(const PoolFitter &pool, const Analysis &analysis, const InstanceType &type)
{
    for (const Market market : {Market::OnDemand, Market::Spot}) {
        const PodNeedsPtr pod = FitRow::ofWorker(analysis, type.name, market).pod;
        if (Fit fit = pod ? pool.fit(*pod) : Fit(); fit.fits())
            return fit;
    }
    return {};
}

bool letsAnyTypeRun(const Analysis &analysis, const Path &path, const Value &value,
                    const std::vector<PoolFitter> &pools)
{
    constexpr size_t mostTried = 50;
    ValuesInput input = analysis.input();
    input.flags.push_back({SetFlag::Kind::Json, path.text() + u'=' + toJson(value)});
    const Analysis trial(input);
    const std::span types(trial.instanceTypes());
    return std::ranges::any_of(types.first(std::min(types.size(), mostTried)), [&](const InstanceType &type) {
        return std::ranges::any_of(pools,
                                   [&](const PoolFitter &pool) { return workerFitOn(pool, trial, type).fits(); });
    });
}

/// The patches and the lists of operations in which the user has a say on where pods go.
std::vector<Path> placingParts(const Analysis &analysis)
{
    constexpr size_t mostTried = 20;
    std::vector<Path> parts;
    for (const PatchEntry &entry : analysis.rendered().patches) {
        for (const PatchOperation &operation : entry.operations) {
            const QString &pointer = operation.spec["path"].string();
            const bool places = pointer.contains(u"nodeSelector") || pointer.contains(u"affinity")
                                || pointer.contains(u"tolerations") || pointer.contains(u"resources");
            const Path list = operation.cause.path.parent();
            if (places && operation.spec.origin().isUsers() && parts.size() < mostTried
                && (parts.empty() || parts.back() != list))
                parts.push_back(list);
        }
    }
    return parts;
}

} // namespace

void reportBlockingSetting(Report &report, const std::vector<PoolFitter> &pools)
{
    for (const Path &path : placingParts(report.analysis)) {
        if (letsAnyTypeRun(report.analysis, path, List(), pools)) {
            report
                .warning(
                    "nothing-fits", path,
                    Tr::tr("No instance type fits any pool, because of %1 alone. Correct it, or give it a selector.")
                        .arg(path.text()))
                .atKey();
            return;
        }
    }
    for (const char *key : {"workloads.enableKarpenterSupport", "workloads.marketType.enableDefaults",
                            "workloads.accelerator.enableDefaults"}) {
        const Path path = report.values.pathOf(key);
        const bool other = !report.values.get(key).isSet();
        if (path.isEmpty() || !letsAnyTypeRun(report.analysis, path, other, pools))
            continue;
        report
            .warning("nothing-fits", path,
                     Tr::tr("No instance type fits any pool, because of %1 alone. With it set to %2, some do.")
                         .arg(path.text(), Value(other).display()))
            .fixAtTheEnd(Tr::tr("Change to %1").arg(Value(other).display()),
                         [&](LayerEdit &edit) { edit.assign(path, other); })
            .asGuess();
        return;
    }
}

void reportX86OnArm(Report &report, const std::vector<PoolFitter> &pools)
{
    constexpr int mostNamed = 5;
    for (const PoolFitter &pool : pools) {
        if (!pool.pool().provisioner && pool.pool().pattern.labels[archLabel] != "arm64")
            continue;
        QStringList names;
        Path first;
        for (const InstanceType &type : report.analysis.instanceTypes()) {
            if (type.spec["cpuArchitecture"] == "arm64" || report.covers(type.path) || names.size() > mostNamed)
                continue;
            if (const Fit fit = workerFitOn(pool, report.analysis, type);
                fit.fits() && nodeOfFit(pool.pool(), fit).labels[archLabel] == "arm64") {
                first = names.isEmpty()
                                || (type.home != InstanceType::Home::Default && report.values.user.at(first).isAbsent())
                            ? type.path
                            : first;
                names << (names.size() < mostNamed ? type.name : QStringLiteral("…"));
            }
        }
        if (!names.isEmpty()) {
            // Which machine a provisioner makes depends on the day's prices and supply.
            report
                .add(pool.pool().provisioner ? Severity::Info : Severity::Warning, "x86-on-arm", first,
                     Tr::tr("Pods of %1 can land on the arm64 nodes of %2, where their x86 images cannot start. Give "
                            "the type cpuArchitecture: arm64, select kubernetes.io/arch: amd64, or taint the pool.")
                         .arg(names.join(", "), pool.pool().name))
                .atKey();
        }
    }
}

} // namespace pw
