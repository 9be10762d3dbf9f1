#include "operations/azure/ExtensionRelease.h"

#include "base/Json.h"
#include "base/LineDiff.h"
#include "base/Tr.h"
#include "checks/Checks.h"
#include "operations/CloudIdentity.h"
#include "operations/KeptSecrets.h"
#include "operations/azure/KeptSettings.h"
#include "project/replies/Replies.h"

#include "operations/WorkloadWarnings.h"
#include <QCryptographicHash>

namespace pw {
namespace {

/// Someone may have put a secret among the open settings.
QString settingLines(const Map &settings)
{
    const Redactor redactor = Redactor::of(QStringList());
    // Only as values does a variable's name stand beside its value.
    const Value values = redactor.masked(ExtensionSettings::toValues(settings).value_or(Value()));
    QString text;
    for (const auto &[key, value] : settings.sorted()) {
        const Path path = parsePath(key).value_or(Path());
        text +=
            key + u'=' + redactor.masked(values.at(path).isString() ? values.at(path) : value, path).display() + u'\n';
    }
    return text;
}

QString releaseLines(const QString &train, const QString &version)
{
    return Tr::tr("Release train: %1").arg(train.toLower()) + u'\n'
           + (version.isEmpty() ? Tr::tr("Version: upgraded by Azure") : Tr::tr("Version: %1").arg(version)) + u'\n';
}

/// The findings to know of before deploying.
Result<Findings> reviewValues(const Analysis &analysis, const Surroundings &surroundings, bool isStrict)
{
    if (const std::vector<Error> obstacles = analysis.obstacles(); !obstacles.empty())
        return failure(obstacles.front());
    if (analysis.values().layout() == Layout::Flat)
        return failure("flat-values", Tr::tr("The AKS extension ignores flat 0.x values."),
                       Tr::tr("Migrate them first."));
    Findings findings = runChecks(analysis, surroundings);
    std::erase_if(findings, [](const Finding &finding) { return finding.severity == Severity::Info; });
    if (isStrict && !findings.empty())
        return failure("findings",
                       Tr::tr("--strict refuses values with findings. %1").arg(findingLine(findings.front())));
    return findings;
}

bool hasOpenSettingsOf(const Extension &extension, const ExtensionSpec &spec)
{
    return Value(extension.settings) == Value(spec.settings.open) && extension.pinnedVersion == spec.version;
}

bool keepsRemovedKeys(const Extension &extension, const ExtensionSpec &spec)
{
    return std::ranges::any_of(extension.settings.keys(),
                               [&](const QString &key) { return !spec.settings.open.contains(key); })
           || std::ranges::any_of(extension.protectedKeys,
                                  [&](const QString &key) { return !spec.settings.secret.contains(key); });
}

/// It is looked for anew, since someone may have installed it under another name by now.
Result<std::optional<Extension>> settledExtension(const ArmClient &arm, const ArmId &cluster, const Task &task)
{
    Result<std::optional<Extension>> found = findExtension(arm, cluster, task);
    const std::optional<Extension> listed = found.value_or(std::nullopt);
    if (!listed)
        return found;
    return arm.settled(listed->pathOn(cluster), task).map([](const Value &body) {
        return body.isAbsent() ? std::nullopt : std::optional(Extension::fromArm(body));
    });
}

/// The settings that change, without secrets.
QString settingsDiff(const std::optional<Extension> &present, const ExtensionSpec &spec)
{
    const QString before =
        present ? releaseLines(present->releaseTrain, present->pinnedVersion) + settingLines(present->settings)
                : QString();
    QString text =
        unifiedDiff(before, releaseLines(spec.releaseTrain, spec.version) + settingLines(spec.settings.open));
    for (const QString &key : spec.settings.secret.keys())
        text += "+ " + Tr::tr("%1 (protected setting)").arg(key + u'=' + Redactor::mask.toString()) + u'\n';
    for (const QString &key : spec.clearedSecrets)
        text += "- " + Tr::tr("%1 (protected setting)").arg(key) + u'\n';
    return text;
}

QStringList extensionWarnings(const Extension &before, const ExtensionSpec &spec, const ChartVersion &chart,
                              const Target &target)
{
    QStringList warnings;
    if (spec.kubernetesNamespace != target.kubernetesNamespace)
        warnings << Tr::tr("The extension stays in the namespace %1, not %2. Only removing it and installing it again "
                           "moves it.")
                        .arg(spec.kubernetesNamespace, target.kubernetesNamespace);
    for (const Path &path : spec.settings.inexact)
        warnings
            << Tr::tr("Extension settings are untyped text, so %1 may not arrive as it is written.").arg(path.text());
    for (const Map::Entry &setting : spec.settings.secret) {
        if (holdsMask(setting.value) && !before.protectedKeys.contains(setting.key))
            warnings << Tr::tr("%1 is masked, so it stays as it is. Azure does not say whether the extension has it.")
                            .arg(setting.key);
    }
    if (!chart.isAssumed && spec.version.isEmpty())
        warnings << Tr::tr("The values were checked for chart %1, but Azure chooses the extension's version unless "
                           "it is pinned.")
                        .arg(chart.text());
    if (!before.isSettled())
        warnings << Tr::tr("Azure has it in the state %1. Deploying takes it up from there.").arg(before.state);
    return warnings;
}

/// Its chart is named by the release train and the version. Its fingerprint stands for the cluster, what is there
/// and what is to be sent; plan files of released versions hold it, so it must stay as it is.
PlanFile withExtension(PlanFile file, const ArmId &cluster, const std::optional<Extension> &present,
                       const ExtensionSpec &spec)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(toJson(List{cluster.text().toLower(), spec.version, spec.releaseTrain,
                             present ? present->pinnedVersion : "none"})
                     .toUtf8());
    for (const Map &settings : {spec.settings.open, spec.settings.secret, present ? present->settings : Map()}) {
        for (const auto &[key, value] : settings.sorted())
            hash.addData(toJson(List{key, value}).toUtf8());
        hash.addData("\n");
    }
    file.target = {.kind = Target::Kind::AksExtension,
                   .kubernetesNamespace = spec.kubernetesNamespace,
                   .chart = spec.releaseTrain,
                   .aksCluster = cluster.text()};
    file.chartVersion = spec.version.isEmpty() ? "auto" : spec.version;
    file.fingerprint = QString::fromLatin1(hash.result().toHex());
    return file;
}

Result<Extension> sendExtension(const ArmClient &arm, const ArmId &cluster, const std::optional<Extension> &now,
                                const ExtensionSpec &spec, bool waits, const Task &task)
{
    const QString path = Extension{now ? now->name : spec.name}.pathOn(cluster);
    task.step(!now ? Tr::tr("Installing the extension on %1…").arg(cluster.name)
                   : Tr::tr("Updating the extension on %1…").arg(cluster.name));
    const auto send = [&](const QByteArray &method, const Value &request) {
        return arm.change(method, path, request, task, {.waits = waits})
            .and_then([&] { return arm.get(path, task).map(Extension::fromArm); })
            .map_error([&](Error error) {
                error.message = task.masked(error.message);
                return error;
            });
    };
    Result<Extension> after =
        !now ? send("PUT", spec.creation()) : send("PATCH", withoutMaskedSettings(spec.updateOf(*now)));
    if (after && waits && now && keepsRemovedKeys(*after, spec)) {
        if (holdsMask(spec.settings.secret))
            return failure(
                "masked-value",
                Tr::tr("The extension is updated, but Azure keeps settings that the values no longer have."),
                Tr::tr("Put the real secrets in the place of the masks, so that all settings can be sent anew."));
        task.step(Tr::tr("Azure has kept removed settings, so all settings are sent anew…"));
        after = send("PUT", spec.creation());
        if (after && keepsRemovedKeys(*after, spec))
            return failure("azure",
                           Tr::tr("The extension is updated, but Azure keeps settings that the values no longer have."),
                           Tr::tr("Remove the extension, and install it again."));
    }
    if (after && waits && ArmClient::isFailure(after->state))
        return failure("azure", task.masked(extensionStatus(*after, cluster)));
    return after;
}

Fingerprint settingsFingerprint(const std::optional<Extension> &present, const ExtensionSpec &spec)
{
    return {{{"extension", present ? digestOf(present->settings) : QString(),
              Tr::tr("The extension has changed since the plan was made."), digestOf(spec.settings.open)}}};
}

class DeployExtension : public Operation {
public:
    DeployExtension(ArmClient arm, ExtensionOptions options) : m_arm(std::move(arm)), m_options(std::move(options)) {}

private:
    struct Payload {
        ArmId cluster;
        ExtensionSpec spec;

        [[nodiscard]] Task discreet(const Task &task) const
        {
            Map settings = spec.settings.open;
            settings.setAll(spec.settings.secret);
            return task.hiding(Redactor::of(ExtensionSettings::toValues(settings).value_or(Value())));
        }
    };

    Result<Map> observe(const Proposal &proposal, const Task &task) const override
    {
        const auto &payload = std::any_cast<const Payload &>(proposal.payload);
        return settledExtension(m_arm, payload.cluster, payload.discreet(task))
            .map([&](const std::optional<Extension> &now) { return settingsFingerprint(now, payload.spec).states(); });
    }

    Result<Proposal> propose(const Environment &environment, const Task &task) const override
    {
        const Result<ArmId> cluster = ArmId::parse(environment.target.aksCluster, ArmId::clusterType);
        if (!cluster)
            return failure(cluster.error());
        task.step(Tr::tr("Reading the extension on %1…").arg(cluster->name));
        ValuesInput input = environment.values;
        input.isForAksExtension = true;
        const Analysis analysis(input);
        const Result<Findings> findings = reviewValues(analysis, environment.surroundings(), m_options.isStrict);
        const auto found = findings.and_then([&](const Findings &) { return findExtension(m_arm, *cluster, task); });
        if (!found)
            return failure(found.error());

        const std::optional<Extension> &present = *found;
        const Extension before = present.value_or(Extension());
        const Value &values = analysis.values().user;
        ExtensionSpec spec = extensionSpecOf(analysis, environment.target, m_options, present);
        if (present && spec.isPreview != present->isPreview())
            return failure("extension-type",
                           Tr::tr("The release train %1 is another type of extension than the one that is installed.")
                               .arg(spec.releaseTrain),
                           Tr::tr("Remove the extension, and install it again."));
        const Result<ExtensionSettings> kept = withKeptSettings(spec.settings, before, values);
        if (!kept)
            return failure(kept.error());
        spec.settings = *kept;
        spec.clearedSecrets.removeIf([&](const QString &key) { return spec.settings.secret.contains(key); });
        // Azure never shows secrets, so values that have any are always sent.
        const bool hasChanges = m_options.resends || !present || !hasOpenSettingsOf(before, spec)
                                || keepsRemovedKeys(before, spec) || !sameInArm(before.releaseTrain, spec.releaseTrain)
                                || !spec.settings.secret.isEmpty() || ArmClient::isFailure(before.state);
        const QString title = !present ? Tr::tr("The operator will be installed on %1 as an AKS extension.")
                              : hasChanges
                                  ? Tr::tr("The AKS extension on %1 will be updated.")
                                  : Tr::tr("The AKS extension on %1 has these settings, so there is no change.");
        QString diff = settingsDiff(present, spec);
        Proposal proposal{
            .title = title.arg(cluster->name),
            .changesNothing = !hasChanges,
            .confirmation = {present ? Tr::tr("Update") : Tr::tr("Install")},
            .sections = {{"settings", Tr::tr("Settings"), diff}},
            .warnings = extensionWarnings(before, spec, analysis.values().chart, environment.target),
            .findings = *findings,
            .usesValues = true,
            .fingerprint = settingsFingerprint(present, spec),
            .file = withExtension(PlanFile::of(environment, values, Redactor::of(values)), *cluster, present, spec),
            .reply = chartReply(analysis),
            .payload = Payload{*cluster, spec}};
        if (!present)
            proposal.preflight = {marketplaceTerms(m_arm, *cluster, spec, task)};
        if (present && hasChanges && before.protectedKeys.isEmpty() && !m_options.resends)
            proposal.notes << Tr::tr("Azure does not name its protected settings, so a secret that the values have "
                                     "lost stays. Sending all anew (--resend) clears it.");
        guardCloudResource(proposal, CloudIdentity::of(ExtensionSettings::toValues(before.settings).value_or(Value())),
                           CloudIdentity::of(values), m_options.replacesCloudResource);
        if (const Result<Value> deployed = ExtensionSettings::toValues(before.settings); present && deployed)
            warnOfWorkloads(proposal, environment, *deployed, values, m_options.isStrict);
        for (const Finding &finding : proposal.findings)
            diff += u'\n' + findingLine(finding) + u'\n';
        for (const QString &warning : proposal.warnings)
            diff += u'\n' + warning + u'\n';
        proposal.reply.setAll(extensionReply(present, *cluster));
        proposal.reply.setAll({{"changed", hasChanges},
                               {"diff", diff},
                               {"preflight", verdictsReply(proposal.preflight)},
                               {"warnings", Value::listOf(proposal.warnings)},
                               {"replacesCloudResource", proposal.hazard.has_value()}});
        return proposal;
    }

    Result<Outcome> carryOut(const Proposal &proposal, const ApplyOptions &options, const Task &task) const override
    {
        const auto &payload = std::any_cast<const Payload &>(proposal.payload);
        const Task discreet = payload.discreet(task);
        return settledExtension(m_arm, payload.cluster, discreet)
            .and_then([&](const std::optional<Extension> &now) -> Result<Extension> {
                if (now && proposal.changesNothing && !ArmClient::isFailure(now->state))
                    return *now;
                return sendExtension(m_arm, payload.cluster, now, payload.spec, options.waits, discreet);
            })
            .map([&](const Extension &after) {
                Outcome outcome{discreet.masked(extensionStatus(after, payload.cluster)), proposal.reply};
                outcome.reply.setAll(extensionReply(after, payload.cluster));
                return outcome;
            });
    }

    ArmClient m_arm;
    ExtensionOptions m_options;
};

class RemoveExtension : public Operation {
public:
    explicit RemoveExtension(ArmClient arm) : m_arm(std::move(arm)) {}

private:
    Result<Proposal> propose(const Environment &environment, const Task &task) const override
    {
        const Result<ArmId> cluster = ArmId::parse(environment.target.aksCluster, ArmId::clusterType);
        const auto present = cluster.and_then([&](const ArmId &id) { return findExtension(m_arm, id, task); });
        if (!present)
            return failure(present.error());
        const QString status = extensionStatus(*present, *cluster);
        if (!*present)
            return Proposal{.title = status, .changesNothing = true, .payload = std::pair(*cluster, Extension())};
        return Proposal{
            .title = Tr::tr("The operator will be removed from %1. Stop its workloads first.").arg(cluster->name),
            .confirmation = {Tr::tr("Remove"), cluster->name},
            .notes = {status},
            .payload = std::pair(*cluster, **present)};
    }

    Result<Outcome> carryOut(const Proposal &proposal, const ApplyOptions & /*options*/,
                             const Task &task) const override
    {
        const auto &[cluster, extension] = std::any_cast<const std::pair<ArmId, Extension> &>(proposal.payload);
        Outcome outcome{extensionStatus({}, cluster), extensionReply({}, cluster)};
        if (proposal.changesNothing)
            return outcome;
        task.step(Tr::tr("Removing the extension from %1…").arg(cluster.name));
        return m_arm.change("DELETE", extension.pathOn(cluster), {}, task).map([&] { return outcome; });
    }

    ArmClient m_arm;
};

} // namespace

ExtensionSpec extensionSpecOf(const Analysis &analysis, const Target &target, const ExtensionOptions &options,
                              const std::optional<Extension> &present)
{
    const Extension before = present.value_or(Extension());
    ExtensionSpec spec{ExtensionSettings::from(analysis.values().user)};
    spec.version = options.version.isEmpty()    ? before.pinnedVersion
                   : options.version == u"auto" ? QString()
                                                : options.version;
    if (const QString train = options.releaseTrain.isEmpty() ? before.releaseTrain : options.releaseTrain;
        !train.isEmpty())
        spec.releaseTrain = train;
    const bool keepsTrain = present && sameInArm(before.releaseTrain, spec.releaseTrain);
    spec.isPreview = keepsTrain ? before.isPreview() : sameInArm(spec.releaseTrain, "preview");
    spec.name = before.name;
    spec.kubernetesNamespace = present ? before.kubernetesNamespace : target.kubernetesNamespace;
    spec.clearedSecrets = staleSecretKeys(before, spec.settings.open, present && options.resends);
    return spec;
}

OperationPtr ops::deployExtension(const ArmClient &arm, const ExtensionOptions &options)
{
    return std::make_shared<DeployExtension>(arm, options);
}

OperationPtr ops::removeExtension(const ArmClient &arm)
{
    return std::make_shared<RemoveExtension>(arm);
}

Map extensionReply(const std::optional<Extension> &extension, const ArmId &cluster)
{
    Map reply{{"target", "aks-extension"}, {"aksCluster", cluster.text()}, {"installed", extension.has_value()}};
    if (extension) {
        reply.set("name", extension->name);
        reply.set("provisioningState", extension->state);
        reply.set("version", extension->version);
        reply.set("namespace", extension->kubernetesNamespace);
        reply.set("messages", Value::listOf(extension->messages));
    }
    return reply;
}

QString extensionStatus(const std::optional<Extension> &extension, const ArmId &cluster)
{
    if (!extension)
        return Tr::tr("The AKS extension is not installed on %1.").arg(cluster.name);
    const QString state =
        extension->version.isEmpty()
            ? Tr::tr("The AKS extension on %1 is in the state %2.").arg(cluster.name, extension->state)
            : Tr::tr("The AKS extension on %1 is in the state %2, with version %3.")
                  .arg(cluster.name, extension->state, extension->version);
    return (QStringList{state} + extension->messages).join(u' ');
}

} // namespace pw
