#include "operations/preflight/ResourceLimits.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/objects/PodResources.h"
#include "operations/preflight/PodParts.h"

namespace pw {
namespace {

using Effect = Objection::Effect;

Value withContainersChanged(Value pod, const std::function<Value(const Value &)> &change)
{
    for (const char *group : {"containers", "initContainers"}) {
        List containers = pod["spec"][group].list();
        std::ranges::transform(containers, containers.begin(), change);
        if (!containers.empty())
            pod = withValue(pod, {"spec", group}, containers);
    }
    return pod;
}

/// `side` is "requests" or "limits".
Value withAmountsFilledIn(Value container, const char *side, const Value &amounts)
{
    for (const auto &[resource, amount] : amounts.map()) {
        if (container["resources"][side][resource].isNil())
            container = withValue(container, {"resources", side, resource}, amount);
    }
    return container;
}

/// Limits add up over a pod as requests do.
Amounts podLimitsOf(const Value &pod)
{
    const auto limitsOnly = [](const Value &holder) { return withValue(holder, {"resources", "requests"}, {}); };
    return podRequests(withContainersChanged(withValue(pod, {"spec"}, limitsOnly(pod["spec"])), limitsOnly));
}

/// Where requests and limits break one item of a LimitRange, each as what the item allows.
QStringList brokenBounds(const Value &item, const Amounts &requests, const Amounts &limits)
{
    const QString type = item["type"].string();
    QStringList broken;
    for (const auto &[resource, bound] : item["min"].map()) {
        const Quantity least = Quantity::orZero(bound);
        if (!requests.contains(resource) || requests[resource] < least)
            broken << Tr::tr("wants a request of at least %1 per %2").arg(amountText(resource, least), type);
    }
    for (const auto &[resource, bound] : item["max"].map()) {
        const Quantity most = Quantity::orZero(bound);
        if (!limits.contains(resource) || limits[resource] > most || requests.value(resource) > most)
            broken << Tr::tr("wants a limit of at most %1 per %2").arg(amountText(resource, most), type);
    }
    for (const auto &[resource, bound] : item["maxLimitRequestRatio"].map()) {
        const auto request = static_cast<double>(requests.value(resource).milli());
        const auto limit = static_cast<double>(limits.value(resource).milli());
        if (request == 0 || limit == 0 || limit / request * 1000 > static_cast<double>(Quantity::orZero(bound).milli()))
            broken << Tr::tr("wants a %1 limit of at most %2 times the request per %3")
                          .arg(resource, bound.display(), type);
    }
    return broken;
}

/// What one item of a LimitRange refuses in the pod. `plain` has the API server's defaults only, `filled` all.
QStringList refusalsOfLimit(const Value &item, const Value &plain, const Value &filled)
{
    if (item["type"] == "Pod")
        return brokenBounds(item, podRequests(filled), podLimitsOf(filled));
    if (item["type"] != "Container")
        return {};
    QStringList refusals;
    for (const Value &container : everyContainerOf(filled))
        refusals << brokenBounds(item, containerRequests(container), amountsFrom(container["resources"]["limits"]));
    // The server makes `max` the default too, and the two are one cause.
    for (const Value &container : everyContainerOf(plain)) {
        for (const auto &[resource, amount] : item["default"].map()) {
            const Quantity limit = Quantity::orZero(amount);
            const Quantity request = containerRequests(container).value(resource);
            const bool isOverMax = item["max"][resource].isSet() && request > Quantity::orZero(item["max"][resource]);
            if (container["resources"]["limits"][resource].isNil() && request > limit && !isOverMax)
                refusals << Tr::tr("gives each container a limit of %1, which is less than its request")
                                .arg(amountText(resource, limit));
        }
    }
    return refusals;
}

/// All defaults of one item of a LimitRange, so that pods which lack different ones have one cause.
QStringList defaultsOfLimit(const Value &item)
{
    QStringList defaults;
    for (const auto &[field, phrase] :
         {std::pair("defaultRequest", Tr::tr("the requests %1")), {"default", Tr::tr("the limits %1")}}) {
        QStringList amounts;
        for (const auto &[resource, amount] : item[field].map())
            amounts << amountText(resource, Quantity::orZero(amount));
        if (!amounts.isEmpty())
            defaults << phrase.arg(amounts.join(", "));
    }
    return defaults;
}

bool isInQuotaScope(const Value &pod, const Value &expression)
{
    const Value &scope = expression["scopeName"];
    if (scope == "Terminating" || scope == "NotTerminating")
        return pod["spec"]["activeDeadlineSeconds"].isNil() == (scope == "NotTerminating");
    if (scope == "BestEffort" || scope == "NotBestEffort") {
        const Amounts requests = podRequests(pod);
        return (requests.value("cpu").isZero() && requests.value("memory").isZero()) == (scope == "BestEffort");
    }
    if (scope == "CrossNamespacePodAffinity") {
        bool crosses = false;
        walk(pod["spec"]["affinity"], [&](const Path &, const Value &term) {
            crosses = crosses || term["namespaces"].isSet() || term["namespaceSelector"].isMap();
            return true;
        });
        return crosses;
    }
    if (scope != "PriorityClass")
        return false;
    const Value &name = pod["spec"]["priorityClassName"];
    const Value &test = expression["operator"];
    if (test == "In" || test == "NotIn")
        return expression["values"].holds(name) == (test == "In");
    return name.isSet() == (test != "DoesNotExist");
}

bool quotaCovers(const Value &quota, const Value &pod)
{
    List scopes = quota["spec"]["scopeSelector"]["matchExpressions"].list();
    for (const Value &name : quota["spec"]["scopes"].list())
        scopes.emplace_back(Map{{"scopeName", name}});
    return std::ranges::all_of(scopes, [&](const Value &scope) { return isInQuotaScope(pod, scope); });
}

/// What the pod takes, by the keys of a quota.
Amounts quotaUsageOf(const Value &pod)
{
    Amounts usage{{"pods", Quantity::fromUnits(1)}, {"count/pods", Quantity::fromUnits(1)}};
    const Amounts requests = podRequests(pod);
    for (const auto &[resource, amount] : requests.asKeyValueRange()) {
        usage.insert("requests." + resource, amount);
        if (!resource.contains(u'/'))
            usage.insert(resource, amount);
    }
    const Amounts limits = podLimitsOf(pod);
    for (const auto &[resource, amount] : limits.asKeyValueRange()) {
        if (!resource.contains(u'/'))
            usage.insert("limits." + resource, amount);
    }
    return usage;
}

/// A quota on CPU or memory refuses a container that does not state it.
bool leavesUnstated(const Value &pod, const QString &key)
{
    const QString resource = key.section(u'.', -1);
    if (resource != u"cpu" && resource != u"memory")
        return false;
    const char *side = key.startsWith("limits.") ? "limits" : "requests";
    return !pod["spec"]["resources"].isSet() && std::ranges::any_of(everyContainerOf(pod), [&](const Value &container) {
        return container["resources"][side][resource].isNil();
    });
}

std::optional<Objection> objectionToAmount(const Value &quota, const QString &key, Quantity wanted, bool exists)
{
    const QString name = quota["metadata"]["name"].string();
    const Value &hard = quota["spec"]["hard"][key];
    const Value &used = quota["status"]["used"][key];
    if (hard.isAbsent() || wanted.isZero())
        return std::nullopt;
    if (wanted > Quantity::orZero(hard)) {
        return Objection{"quota", Effect::Refused,
                         Tr::tr("the quota %1 allows only %2 of %3").arg(name, hard.display(), key),
                         Tr::tr("Raise the quota, or ask for less.")};
    }
    if (exists || wanted + Quantity::orZero(used) <= Quantity::orZero(hard))
        return std::nullopt;
    return Objection{
        "quota", Effect::Refused,
        Tr::tr("the quota %1 allows %2 of %3, and %4 are in use now").arg(name, hard.display(), key, used.display()),
        Tr::tr("Raise the quota, or free some of it.")};
}

} // namespace

Value withDefaultResources(const Value &pod, const List &limitRanges)
{
    return withContainersChanged(pod, [&](const Value &stated) {
        Value container = withAmountsFilledIn(stated, "requests", stated["resources"]["limits"]);
        for (const Value &range : limitRanges) {
            for (const Value &item : range["spec"]["limits"].list()) {
                container = withAmountsFilledIn(container, "limits", item["default"]);
                container = withAmountsFilledIn(container, "requests", item["defaultRequest"]);
            }
        }
        return container;
    });
}

std::vector<Objection> limitRangeObjections(const Value &pod, const List &limitRanges)
{
    if (limitRanges.empty())
        return {};
    const Value plain = withDefaultResources(pod, {});
    const Value filled = withDefaultResources(pod, limitRanges);
    std::vector<Objection> refusals;
    std::vector<Objection> changes;
    for (const Value &range : limitRanges) {
        const QString name = range["metadata"]["name"].string();
        for (const Value &item : range["spec"]["limits"].list()) {
            for (const QString &refusal : refusalsOfLimit(item, plain, filled)) {
                refusals.push_back({"limit-range", Effect::Refused, Tr::tr("the limit range %1 %2").arg(name, refusal),
                                    Tr::tr("Change the limit range, or the pods' requests and limits.")});
            }
            if (const QStringList defaults = defaultsOfLimit(item);
                !defaults.isEmpty() && withDefaultResources(pod, {range}) != plain) {
                changes.push_back({"limit-range", Effect::Changed,
                                   Tr::tr("where a container states none, the limit range %1 gives it %2")
                                       .arg(name, defaults.join("; ")),
                                   Tr::tr("To decide these yourself, state them in the values.")});
            }
        }
    }
    return refusals.empty() ? changes : refusals;
}

std::vector<Objection> quotaObjections(const Value &pod, bool exists, const List &quotas)
{
    std::vector<Objection> objections;
    for (const Value &quota : quotas) {
        if (!quotaCovers(quota, pod))
            continue;
        const Amounts usage = quotaUsageOf(pod);
        for (const QString &key : quota["spec"]["hard"].map().keys()) {
            if (leavesUnstated(pod, key)) {
                objections.push_back(
                    {"quota", Effect::Refused,
                     Tr::tr("the quota %1 needs every container to state %2")
                         .arg(quota["metadata"]["name"].string(), key),
                     Tr::tr("State it in the values, or give the namespace a limit range with a default.")});
            } else if (const std::optional<Objection> objection =
                           objectionToAmount(quota, key, usage.value(key), exists)) {
                objections.push_back(*objection);
            }
        }
    }
    return objections;
}

std::vector<Objection> objectCountObjections(const QString &resource, int count, const List &quotas)
{
    std::vector<Objection> objections;
    for (const Value &quota : quotas) {
        for (const QString &key : {resource, QString("count/" + resource)}) {
            if (const std::optional<Objection> objection =
                    objectionToAmount(quota, key, Quantity::fromUnits(count), false))
                objections.push_back(*objection);
        }
    }
    return objections;
}

} // namespace pw
