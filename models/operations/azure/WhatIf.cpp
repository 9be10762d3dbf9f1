#include "operations/azure/WhatIf.h"

#include "base/Json.h"
#include "base/Tr.h"

#include <QRegularExpression>

namespace pw {
namespace {

void addDeltaLines(const Value &delta, const QString &prefix, QStringList &lines)
{
    const auto shown = [](const Value &value) { return value.isNil() ? Tr::tr("(none)") : toJson(value); };
    for (const Value &each : delta.list()) {
        const QString path = prefix + each["path"].display();
        if (each["children"].isSet())
            addDeltaLines(each["children"], path + u'.', lines);
        else if (!sameInArm(each["propertyChangeType"].string(), "NoEffect"))
            lines << path + ": " + shown(each["before"]) + " → " + shown(each["after"]);
    }
}

bool isIgnored(const ArmChange &change)
{
    return sameInArm(change.type, "Ignore");
}

} // namespace

QString ArmChange::meaning() const
{
    const QHash<QString, QString> meanings{
        {"create", Tr::tr("It will be created.")},
        {"modify", Tr::tr("It will be changed.")},
        {"nochange", Tr::tr("It is as wanted already.")},
        {"delete", Tr::tr("It will be deleted.")},
        {"ignore", Tr::tr("It is only in the same resource group, and is not touched.")}};
    return meanings.value(type.toLower(), Tr::tr("Azure cannot tell whether it will change."));
}

QString deploymentPath(const ArmId &neighbour, const QString &name, const char *action)
{
    return armPath(neighbour.groupPath() + "/providers/Microsoft.Resources/deployments/" + urlEncoded(name) + action,
                   "2025-04-01");
}

Result<ArmChanges> whatIf(const ArmClient &arm, const ArmId &neighbour, const QString &name, const Value &request,
                          const Task &task)
{
    task.step(Tr::tr("Asking Azure what would change…"));
    return arm.ask(deploymentPath(neighbour, name, "/whatIf"), request, task)
        .and_then([](const Value &result) -> Result<ArmChanges> {
            if (!result["status"].isString() && !result["properties"].isMap())
                return failure("bad-reply", Tr::tr("Azure's reply holds no what-if result."), Tr::tr("Try again."));
            ArmChanges changes;
            for (const Value &row : result["properties"]["changes"].list()) {
                changes.push_back({row["changeType"].string(), row["resourceId"].string(), {}});
                addDeltaLines(row["delta"], {}, changes.back().details);
            }
            std::ranges::stable_sort(changes, {}, isIgnored);
            return changes;
        });
}

Proposal::Section whatIfSection(const ArmChanges &changes)
{
    QString text;
    for (const ArmChange &change : changes) {
        const QHash<QString, QString> marks{{"create", "+"}, {"delete", "-"}, {"modify", "~"}};
        text += marks.value(change.type.toLower(), " ") + u' ' + change.type.leftJustified(8) + u' '
                + change.resourceId.mid(change.resourceId.indexOf("/providers/", 0, Qt::CaseInsensitive) + 1)
                      .remove(QRegularExpression("^providers/"))
                + u'\n';
        for (const QString &detail : change.details)
            text += "      " + detail + u'\n';
    }
    if (std::ranges::any_of(changes, isIgnored))
        text += Tr::tr("Ignore rows are other resources in the same group. They are not touched.") + u'\n';
    return {"whatIf", Tr::tr("Azure's what-if"), text};
}

} // namespace pw
