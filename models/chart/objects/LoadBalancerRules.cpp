#include "chart/objects/LoadBalancerRules.h"

#include "base/Json.h"
#include "base/Names.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/patches/Annotations.h"

namespace pw {
namespace {

QString targetGroupProblem(const Value &group, bool isOneOfSeveral)
{
    constexpr int heaviest = 999;
    const Value &weight = group["weight"];
    const bool namesService = group["serviceName"].isSet() && group["servicePort"].isSet();
    if (group["targetGroupARN"].isSet() == namesService)
        return Tr::tr("Each target group needs either targetGroupARN, or serviceName with servicePort.");
    if (weight.isNil())
        return isOneOfSeveral ? Tr::tr("With several target groups, each needs a weight.") : QString();
    const bool isValid =
        weight.isNumber() && weight.number() >= 0 && weight.number() <= heaviest && !weight.display().contains(u'.');
    return isValid ? QString() : Tr::tr("A weight is a whole number from 0 to 999, without quotes.");
}

QString actionProblem(const Value &action)
{
    const QStringList types{"forward", "redirect", "fixed-response"};
    if (!types.contains(action["type"].string()))
        return Tr::tr("The action's type must be one of: %1.").arg(types.join(", "));
    const Value &groups = action["forwardConfig"]["targetGroups"];
    if (action["type"] == "forward" && action["targetGroupARN"].isSet() == groups.isSet())
        return Tr::tr("A forward needs either targetGroupARN or forwardConfig.targetGroups.");
    for (const Value &group : groups.list()) {
        if (QString problem = targetGroupProblem(group, groups.size() > 1); !problem.isEmpty())
            return problem;
    }
    return {};
}

QString annotationProblem(const QString &name, const QString &text, const QStringList &actionsInUse)
{
    if (name == u"group.name")
        return names::albGroupProblem(text);
    if (name == u"scheme" && text != u"internal" && text != u"internet-facing")
        return Tr::tr("Use one of: %1.").arg("internal, internet-facing");
    if (name == u"target-type" && text != u"ip" && text != u"instance")
        return Tr::tr("Use one of: %1.").arg("ip, instance");
    const bool isAction = name.startsWith("actions.");
    if (!isAction && !name.startsWith("conditions.") && name != u"listen-ports")
        return {};
    const Result<Value> json = parseJson(text.toUtf8());
    if (!json)
        return json.error().message + u' '
               + Tr::tr("Check its commas and braces, and that every variable has a value for this Ingress.");
    if (QString problem = isAction ? actionProblem(*json) : QString(); !problem.isEmpty())
        return problem;
    if (isAction && !actionsInUse.contains(name.section(u'.', 1)))
        return Tr::tr("The action is never used: no backend has the service name %1 with the port name use-annotation.")
            .arg(name.section(u'.', 1));
    return {};
}

} // namespace

Violations loadBalancerViolations(const Value &ingress)
{
    const Value &marks = ingress["metadata"]["annotations"];
    Violations found;
    QStringList actionsInUse;
    walk(ingress["spec"], [&](const Path &path, const Value &service) {
        if (service["port"]["name"] != "use-annotation")
            return true;
        const QString annotation = annotations::albPrefix + "actions." + service["name"].string();
        actionsInUse << service["name"].string();
        if (marks[annotation].isAbsent()) {
            found.push_back({Violation::Kind::Invalid, Path{"spec"} + path,
                             Tr::tr("The backend uses the annotation %1, which this Ingress does not have, so the load "
                                    "balancer answers 503.")
                                 .arg(annotation)});
        }
        return false;
    });
    for (const auto &[key, value] : marks.map()) {
        if (!key.startsWith(annotations::albPrefix) || !value.isString())
            continue;
        if (const QString problem =
                annotationProblem(key.mid(annotations::albPrefix.size()), value.string(), actionsInUse);
            !problem.isEmpty())
            found.push_back({Violation::Kind::Invalid, {"metadata", "annotations", key}, problem});
    }
    return found;
}

} // namespace pw
