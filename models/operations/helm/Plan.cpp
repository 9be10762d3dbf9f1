#include "operations/helm/Plan.h"

#include "base/Tr.h"
#include "project/replies/Replies.h"

namespace pw {

QString Plan::actionName() const
{
    return QStringList{"install", "upgrade", "rollback", "uninstall", "update-configmaps"}[static_cast<int>(action)];
}

QString Plan::verb() const
{
    return QStringList{Tr::tr("Install"), Tr::tr("Upgrade"), Tr::tr("Roll back"), Tr::tr("Uninstall"),
                       Tr::tr("Update ConfigMaps")}[static_cast<int>(action)];
}

QString Plan::summary() const
{
    const Target &target = before.target;
    const QString release = target.kubernetesNamespace + u'/' + target.release;
    if (changesNothing)
        return Tr::tr("Nothing to change: %1 in “%2” is up to date.").arg(release, target.context);
    switch (action) {
    case Action::Install:
        return Tr::tr("Install %1 in “%2” with chart %3.").arg(release, target.context, after.chartVersion);
    case Action::Upgrade:
        return Tr::tr("Upgrade %1 in “%2” from revision %3 (chart %4) to chart %5.")
            .arg(release, target.context, QString::number(before.revision()), before.deployed().chartVersion,
                 after.chartVersion);
    case Action::Rollback:
        return Tr::tr("Roll %1 in “%2” back to revision %3.")
            .arg(release, target.context, QString::number(after.revision));
    case Action::Uninstall:
        return Tr::tr("Uninstall %1 from “%2”.").arg(release, target.context);
    default:
        return Tr::tr("Update the ConfigMaps of %1 in “%2” directly.").arg(release, target.context);
    }
}

Result<void> Plan::checkPassed() const
{
    const auto failed = std::ranges::find(preflight, Verdict::Status::Failed, &Verdict::status);
    return failed == preflight.end() ? Result<void>() : failure("preflight", failed->text);
}

Map Plan::reply() const
{
    return {{"chartVersion", after.chartVersion},
            {"source", "helm"},
            {"action", actionName()},
            {"changed", !changesNothing},
            {"context", before.target.context},
            {"server", before.server},
            {"namespace", before.target.kubernetesNamespace},
            {"release", before.target.release},
            {"revision", before.revision()},
            {"valuesDiff", valuesDiff},
            {"manifests", differencesReply(manifests)},
            {"pods", differencesReply(results)},
            {"warnings", Value::listOf(warnings)},
            {"preflight", verdictsReply(preflight)},
            {"findings", findingsReply(findings)}};
}

QString Plan::text() const
{
    QString text;
    const auto section = [&text](const QString &title, const QString &body) {
        if (!body.isEmpty())
            text += "== " + title + u'\n' + body.chopped(body.endsWith("\n\n") ? 1 : 0) + u'\n';
    };
    // For a new instance type its name says enough.
    Differences brief = results;
    for (Difference &result : brief)
        result.diff = result.kind == Change::Changed ? result.diff : QString();
    QString problems;
    for (const Finding &finding : findings)
        problems += findingLine(finding) + u'\n';
    section(Tr::tr("Values"), valuesDiff);
    section(Tr::tr("Manifests"), differencesText(manifests));
    section(Tr::tr("Pods and ingresses"), differencesText(brief).replace("\n\n--- ", "\n--- "));
    section(Tr::tr("Preflight"), verdictsText(preflight));
    section(Tr::tr("Findings"), problems);
    for (const QString &warning : warnings)
        text += Tr::tr("warning: %1").arg(warning) + u'\n';
    return text + summary() + u'\n';
}

} // namespace pw
