#include "checks/workloads/Attempt.h"

#include "base/Tr.h"
#include "checks/workloads/LaunchChecks.h"

#include <cmath>

namespace pw {
namespace {

QStringList messagesOf(const Findings &findings, Severity severity)
{
    QStringList messages;
    for (const Finding &finding : findings) {
        if (finding.severity == severity)
            messages << finding.message;
    }
    return messages;
}

void judgeConfig(Trial &trial, Launcher &launcher)
{
    Attempt &attempt = trial.attempt;
    for (const NodeGroup &group : trial.config.groups)
        checkGroupPods(trial, group,
                       launcher.podsOf(trial.config, group, stringsOf(trial.config.written["zones"]).mid(0, 1)));
    if (!attempt.reasons.isEmpty())
        return;
    const Result<Launch> launch = launcher.launch(trial.config);
    if (!launch) {
        trial.stop(trial.document.findingAt(trial.config.path, Severity::Error, "workload-pending",
                                            launch.error().sentence()));
        return;
    }
    checkLimits(trial, *launch);
    if (launcher.fitters().empty())
        return;
    attempt.launch = std::make_shared<const Launch>(*launch);
    checkPlacement(trial, *launch, launcher.fitters());
    if (attempt.reasons.isEmpty() && trial.unknowns.isEmpty())
        checkStartTime(trial, *launch);
}

void maskSecrets(Attempt &attempt, const Redactor &redactor)
{
    for (QStringList *texts : {&attempt.reasons, &attempt.assumptions}) {
        for (QString &text : *texts)
            text = redactor.masked(text);
    }
    for (Finding &finding : attempt.findings)
        finding.message = redactor.masked(finding.message);
}

} // namespace

WorkloadJudge::WorkloadJudge(const Analysis &analysis, const NodePools &pools, const std::stop_token &stop)
    : m_analysis(analysis), m_launcher(analysis, pools, stop)
{}

Attempt WorkloadJudge::attempt(const WorkloadDocument &document, const ComputeConfig *config)
{
    if (!document.isAccepted())
        return {Prospect::Fails, messagesOf(document.findings, Severity::Error)};
    if (config == nullptr)
        return {Prospect::Unknown, messagesOf(document.findings, Severity::Info)};
    if (!m_analysis.isPreviewable())
        return {Prospect::Unknown, {Tr::tr("Helm refuses the values, so the pods are unknown.")}};
    Trial trial{m_analysis, document, *config};
    judgeConfig(trial, m_launcher);
    Attempt &attempt = trial.attempt;
    if (!attempt.reasons.isEmpty())
        attempt.prospect = Prospect::Fails;
    else if (!trial.unknowns.isEmpty())
        attempt.reasons = trial.unknowns;
    else if (!attempt.launch)
        attempt.reasons << Tr::tr("Its pods are valid, but no node pools are known to place them on.");
    else if (config->isAutomatic())
        attempt.reasons << Tr::tr("Anyscale chooses the workers, so whether they fit is unknown.");
    else
        attempt.prospect = Prospect::Runs;
    if (!config->listsWorkers() && !config->isAutomatic())
        attempt.assumptions << Tr::tr("Anyscale chooses the workers, so whether they fit is unknown.");
    attempt.assumptions.removeDuplicates();
    if (!attempt.findings.empty())
        maskSecrets(attempt, m_analysis.redactor().with(Redactor::of(document.spec.root)));
    return attempt;
}

QString waitText(double seconds)
{
    const auto minutes = static_cast<qint64>(std::min(std::round(seconds / 60), 1e9));
    if (seconds < 120)
        return Tr::tr("%1 s").arg(std::lround(seconds));
    return minutes < 120 ? Tr::tr("%1 min").arg(minutes) : Tr::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

} // namespace pw
