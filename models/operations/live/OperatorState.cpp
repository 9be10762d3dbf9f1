#include "operations/live/OperatorState.h"

#include "base/Tr.h"
#include "operations/CloudIdentity.h"
#include "operations/fleet/Baselines.h"
#include "operations/helm/Drift.h"
#include "operations/helm/Namespaces.h"
#include "operations/helm/OperatorHealth.h"

#include <QRegularExpression>

namespace pw {
namespace {

std::chrono::seconds goDurationOf(const QString &text)
{
    static const QRegularExpression part(R"(([\d.]+)(h|m(?!s)|s))");
    double seconds = 0;
    for (const QRegularExpressionMatch &match : part.globalMatch(text)) {
        const QMap<QString, int> units{{"h", 3600}, {"m", 60}, {"s", 1}};
        seconds += match.captured(1).toDouble() * units.value(match.captured(2));
    }
    return std::chrono::seconds(static_cast<qint64>(seconds));
}

void takeInstallation(OperatorState &state, const Installation &installation)
{
    const Release &release = installation.deployed();
    state.installation = std::make_shared<const Installation>(installation);
    state.target = installation.target;
    state.revision = installation.revision();
    state.chartVersion = installation.hasRun() ? release.chartVersion : installation.chartVersion();
    state.redactor = state.redactor.with(installation.redactor());
    for (const Difference &difference : driftOf(installation, state.redactor))
        state.drifted << difference.subject;
    if (const QString unread = hiddenObjectsLine(installation); !unread.isEmpty())
        state.hidden << unread;
    // The chart may bring an ingress controller too.
    for (const Value &manifest : installation.expected()) {
        if (manifest["kind"] == "Deployment" && !CloudIdentity::ofDeployment(manifest).resourceId.isEmpty())
            state.podLabels = manifest["spec"]["selector"]["matchLabels"].map();
    }
    const Value values = overDefaults(release.chartDefaults, release.values);
    const Value &nested = values["operator"]["config"]["unscheduledPodReaper"]["terminationThreshold"];
    state.patience =
        goDurationOf((nested.isSet() ? nested : values["unscheduledPodReaperTerminationThreshold"]).display());
}

} // namespace

Result<OperatorState> OperatorState::read(const KubeClient &kube, const Target &target, const Value &values,
                                          const Task &task)
{
    OperatorState state{.target = target, .podLabels = {{"app", operatorName}}, .redactor = Redactor::of(values)};
    if (const Value &name = values["operator"]["name"]; name.isSet())
        state.podLabels = {{"app", name}};
    // These say nothing about the connection, and the rest of the cluster can still be shown.
    const QStringList aboutTheRelease{"forbidden", "helm-release", "helm-driver", "several-releases"};
    const Result<Installation> installation = installationOf(kube, target, task);
    if (!installation && !aboutTheRelease.contains(installation.error().code))
        return failure(installation.error());
    if (!installation) {
        state.hidden << (installation.error().code == u"forbidden"
                             ? Tr::tr("You may not read the release, so its version and its drift are hidden.")
                             : installation.error().sentence());
    } else if (installation->checkIsPresent()) {
        takeInstallation(state, *installation);
    }
    const bool hasValues = state.installation && state.installation->exists();
    state.namespaces = workloadNamespaces(state.target, hasValues ? installation->deployed().values : values);

    const Result<OperatorHealth> health = OperatorHealth::read(kube, state.target, task.hiding(state.redactor));
    if (!health && !aboutTheRelease.contains(health.error().code))
        return failure(health.error());
    if (!health) {
        if (health.error().code == u"forbidden")
            state.hidden << Tr::tr("You may not read the operator's Deployment, so its health is hidden.");
        return state;
    }
    state.details = health->deployments + health->causes;
    state.health = health->isReady ? Health::Ready : Health::NotReady;
    if (installation && !state.installation && !health->isReady && health->causes.isEmpty()) {
        state.health = Health::NotInstalled;
        state.details = QStringList{installation->checkIsPresent().error().sentence()};
    }
    return state;
}

QString OperatorState::healthText() const
{
    switch (health) {
    case Health::NotInstalled:
        return Tr::tr("Operator not installed");
    case Health::NotReady:
        return Tr::tr("Operator not ready");
    case Health::Ready:
        return Tr::tr("Operator ready");
    case Health::Unknown:
        break;
    }
    return Tr::tr("Operator's health unknown");
}

bool OperatorState::isOwnPod(const QString &kubernetesNamespace, const Value &labels) const
{
    return kubernetesNamespace == target.kubernetesNamespace && !podLabels.isEmpty()
           && std::ranges::all_of(podLabels, [&](const Map::Entry &label) { return labels[label.key] == label.value; });
}

} // namespace pw
