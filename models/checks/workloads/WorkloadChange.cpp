#include "checks/workloads/WorkloadChange.h"

#include "base/Tr.h"
#include "checks/workloads/WorkloadChecks.h"

#include <QFileInfo>
#include <QSet>

namespace pw {
namespace {

/// The two sides may spell one folder in different ways, so the longest common ending of the paths decides.
const ValuesSource *earlierVersionOf(const ValuesSource &file, const QMultiHash<QString, const ValuesSource *> &byName,
                                     const QSet<QString> &laterNames)
{
    QList<const ValuesSource *> namesakes = byName.values(QFileInfo(file.name).fileName());
    namesakes.removeIf(
        [&](const ValuesSource *other) { return other->name != file.name && laterNames.contains(other->name); });
    const auto sharedEnd = [&](const ValuesSource *other) {
        return std::mismatch(file.name.rbegin(), file.name.rend(), other->name.rbegin(), other->name.rend()).first
               - file.name.rbegin();
    };
    return namesakes.isEmpty() ? &file : *std::ranges::max_element(namesakes, {}, sharedEnd);
}

} // namespace

QString WorkloadChange::sentence(const QString &environment) const
{
    const QString name = QFileInfo(file).fileName();
    if (environment.isEmpty())
        return (ranBefore ? Tr::tr("This breaks %1.") : Tr::tr("This lets %1 run.")).arg(name);
    return (ranBefore ? Tr::tr("This breaks %1 on %2.") : Tr::tr("This lets %1 run on %2.")).arg(name, environment);
}

std::vector<WorkloadChange> workloadChanges(const Analysis &before, const Surroundings &earlier, const Analysis &after,
                                            const Surroundings &later, const std::stop_token &stop)
{
    if (later.workloads.files.empty())
        return {};
    WorkloadJudge oldJudge(before, earlier.pools.empty() ? later.pools : earlier.pools, stop);
    WorkloadJudge judge(after, later.pools.empty() ? earlier.pools : later.pools, stop);
    QMultiHash<QString, const ValuesSource *> oldFiles;
    for (const ValuesSource &file : earlier.workloads.files)
        oldFiles.insert(QFileInfo(file.name).fileName(), &file);
    QSet<QString> laterNames;
    for (const ValuesSource &file : later.workloads.files)
        laterNames << file.name;
    std::vector<WorkloadChange> changes;
    for (const ValuesSource &file : later.workloads.files) {
        const WorkloadDocument document = WorkloadDocument::read(file);
        // As the later environment sees it, so that two environments are compared on the same config.
        const std::optional<Attempt> old = attemptHere(
            oldJudge, WorkloadDocument::read(*earlierVersionOf(file, oldFiles, laterNames)), later.workloads);
        const std::optional<Attempt> now = attemptHere(judge, document, later.workloads);
        if (stop.stop_requested())
            break;
        if (!old || !now || (old->prospect == Prospect::Fails) == (now->prospect == Prospect::Fails))
            continue;
        const bool ranBefore = now->prospect == Prospect::Fails;
        const QString reason = (ranBefore ? now : old)->reasons.value(0);
        const Findings &findings = document.isAccepted() ? now->findings : document.findings;
        const auto cause = std::ranges::find(findings, reason, &Finding::message);
        changes.push_back(
            {file.name, ranBefore, reason, cause == findings.end() ? document.spec.root.origin() : cause->origin});
    }
    return changes;
}

} // namespace pw
