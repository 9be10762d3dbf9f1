#include "operations/azure/ExtensionRelease.h"

#include "base/Json.h"
#include "base/LineDiff.h"
#include "base/Tr.h"
#include "checks/Checks.h"
#include "project/replies/Replies.h"

#include <QCryptographicHash>

namespace pw {
namespace {

QString extensionPath(const ArmId &cluster)
{
    return armPath(Extension::pathOn(cluster), Extension::apiVersion);
}

/// Someone may have put a secret among the open settings.
QString settingLines(const Map &settings)
{
    QString text;
    for (const auto &[key, value] : settings.sorted()) {
        const Path path = parsePath(key).value_or(Path());
        text += key + u'=' + Redactor::of(QStringList()).masked(value, path).display() + u'\n';
    }
    return text;
}

QString releaseLines(const QString &train, const QString &version)
{
    return Tr::tr("Release train: %1").arg(train.toLower()) + u'\n'
           + (version.isEmpty() ? Tr::tr("Version: upgraded by Azure") : Tr::tr("Version: %1").arg(version)) + u'\n';
}

/// The findings to know of before deploying, a line each.
Result<QStringList> reviewValues(const Analysis &analysis, const Surroundings &surroundings, bool isStrict)
{
    if (const std::vector<Error> obstacles = analysis.obstacles(); !obstacles.empty())
        return failure(obstacles.front());
    if (analysis.values().layout() == Layout::Flat)
        return failure("flat-values", Tr::tr("The AKS extension ignores flat 0.x values."),
                       Tr::tr("Migrate them first."));
    QStringList lines;
    for (const Finding &finding : runChecks(analysis, surroundings)) {
        // Microsoft's guide leaves the provider to the extension.
        const bool isSupplied = finding.rule == u"provider" && !analysis.values().get("global.cloudProvider").isSet();
        if (finding.severity != Severity::Info && !isSupplied)
            lines << findingLine(finding);
    }
    if (isStrict && !lines.isEmpty())
        return failure("findings", Tr::tr("--strict refuses values with findings. %1").arg(lines.first()));
    return lines;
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

Result<Extension> readExtension(const ArmClient &arm, const ArmId &cluster, const Task &task)
{
    return arm.get(extensionPath(cluster), task).map(Extension::fromArm);
}

} // namespace

QString ExtensionPlan::summary() const
{
    return (!present     ? Tr::tr("The operator will be installed on %1 as an AKS extension.")
            : hasChanges ? Tr::tr("The AKS extension on %1 will be updated.")
                         : Tr::tr("The AKS extension on %1 has these settings, so there is no change."))
        .arg(cluster.name);
}

QString ExtensionPlan::details() const
{
    QString text = unifiedDiff(present ? releaseLines(present->releaseTrain, present->pinnedVersion)
                                             + settingLines(present->settings)
                                       : QString(),
                               releaseLines(spec.releaseTrain, spec.version) + settingLines(spec.settings.open));
    for (const QString &key : spec.settings.secret.keys())
        text += "+ " + Tr::tr("%1 (protected setting)").arg(key + u'=' + Redactor::mask.toString()) + u'\n';
    for (const QString &key : present ? present->protectedKeys : QStringList()) {
        if (!spec.settings.secret.contains(key))
            text += "- " + Tr::tr("%1 (protected setting)").arg(key) + u'\n';
    }
    for (const QString &note : notes)
        text += u'\n' + note + u'\n';
    return text;
}

QString ExtensionPlan::fingerprint() const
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
    return QString::fromLatin1(hash.result().toHex());
}

Result<std::optional<Extension>> findExtension(const ArmClient &arm, const ArmId &cluster, const Task &task)
{
    const Result<Value> body = arm.get(extensionPath(cluster), task);
    if (body)
        return Extension::fromArm(*body);
    if (body.error().code != u"not-found" || body.error().message.contains("(ParentResourceNotFound)"))
        return failure(body.error());
    return std::nullopt;
}

ExtensionSpec extensionSpecOf(const Analysis &analysis, const ExtensionOptions &options,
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
    return spec;
}

Result<ExtensionPlan> planExtension(const ArmClient &arm, const ArmId &cluster, const Environment &environment,
                                    const ExtensionOptions &options, const Task &task)
{
    task.step(Tr::tr("Reading the extension on %1…").arg(cluster.name));
    const Analysis analysis(environment.values);
    const Result<QStringList> findings = reviewValues(analysis, environment.surroundings(), options.isStrict);
    const auto present = findings.and_then([&](const QStringList &) { return findExtension(arm, cluster, task); });
    if (!present)
        return failure(present.error());
    ExtensionPlan plan{cluster, extensionSpecOf(analysis, options, *present), *present, true, *findings};
    const Extension before = present->value_or(Extension());
    // Azure never shows secrets, so values that have any are always sent.
    plan.hasChanges = options.resends || !plan.present || !hasOpenSettingsOf(before, plan.spec)
                      || keepsRemovedKeys(before, plan.spec) || !sameInArm(before.releaseTrain, plan.spec.releaseTrain)
                      || !plan.spec.settings.secret.isEmpty() || ArmClient::isFailure(before.state);
    for (const Path &path : plan.spec.settings.inexact)
        plan.notes
            << Tr::tr("Extension settings are untyped text, so %1 may not arrive as it is written.").arg(path.text());
    if (const ChartVersion &chart = analysis.values().chart; !chart.isAssumed && plan.spec.version.isEmpty())
        plan.notes << Tr::tr("The values were checked for chart %1, but Azure chooses the extension's version unless "
                             "it is pinned.")
                          .arg(chart.text());
    if (!before.isSettled())
        plan.notes << Tr::tr("Azure has it in the state %1. Deploying takes it up from there.").arg(before.state);
    return plan;
}

Result<Extension> applyExtension(const ArmClient &arm, const ExtensionPlan &plan, const Task &task, bool waits)
{
    const Task hidden =
        task.hiding(Redactor::of(ExtensionSettings::toValues(plan.spec.settings.secret).value_or(Value())));
    const QString path = extensionPath(plan.cluster);
    const Result<Value> body = arm.settled(path, hidden);
    if (!body)
        return failure(body.error());
    const Extension now = Extension::fromArm(*body);
    const bool isAsPlanned =
        body->isAbsent() ? !plan.present : plan.present && Value(now.settings) == Value(plan.present->settings);
    // What an earlier try of this same plan has left is no one else's change.
    if (!isAsPlanned && (body->isAbsent() || !hasOpenSettingsOf(now, plan.spec)))
        return failure("stale-plan", Tr::tr("The extension has changed since the plan was made."),
                       Tr::tr("Make a new plan."));
    if (!plan.hasChanges && !ArmClient::isFailure(now.state))
        return now;
    hidden.step(body->isAbsent() ? Tr::tr("Installing the extension on %1…").arg(plan.cluster.name)
                                 : Tr::tr("Updating the extension on %1…").arg(plan.cluster.name));
    const auto send = [&](const QByteArray &method, const Value &request) {
        return arm.change(method, path, request, hidden, waits)
            .and_then([&] { return readExtension(arm, plan.cluster, hidden); })
            .map_error([&](Error error) {
                error.message = hidden.masked(error.message);
                return error;
            });
    };
    Result<Extension> after =
        body->isAbsent() ? send("PUT", plan.spec.creation()) : send("PATCH", plan.spec.updateOf(now));
    if (after && waits && !body->isAbsent() && keepsRemovedKeys(*after, plan.spec)) {
        hidden.step(Tr::tr("Azure has kept removed settings, so all settings are sent anew…"));
        after = send("PUT", plan.spec.creation());
        if (after && keepsRemovedKeys(*after, plan.spec))
            return failure("azure",
                           Tr::tr("The extension is updated, but Azure keeps settings that the values no longer have."),
                           Tr::tr("Remove the extension, and install it again."));
    }
    if (after && waits && ArmClient::isFailure(after->state))
        return failure("azure", hidden.masked(extensionStatus(*after, plan.cluster)));
    return after;
}

Result<bool> removeExtension(const ArmClient &arm, const ArmId &cluster, const Task &task)
{
    return findExtension(arm, cluster, task).and_then([&](const std::optional<Extension> &present) -> Result<bool> {
        if (!present)
            return false;
        task.step(Tr::tr("Removing the extension from %1…").arg(cluster.name));
        return arm.change("DELETE", extensionPath(cluster), {}, task).map([] { return true; });
    });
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
