#include "chart/analysis/PodFacts.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/objects/BasePod.h"
#include "chart/objects/PodResources.h"
#include "chart/patches/Annotations.h"
#include "chart/patches/EffectWords.h"
#include "chart/patches/Effects.h"

#include <algorithm>

namespace pw {
namespace {

using Differences = std::vector<BaseDifference>;

const Value &containerNamed(const List &containers, const Value &name)
{
    const auto found = std::ranges::find_if(containers, [&](const Value &each) { return each["name"] == name; });
    return found == containers.end() ? absentValue() : *found;
}

/// Ray's first, then those after it, then those that a webhook put before it or among the init containers.
List runningContainers(const Value &pod)
{
    List containers = pod["spec"]["containers"].list();
    const auto ray = std::ranges::find_if(containers, [](const Value &each) { return each["name"] == "ray"; });
    std::rotate(containers.begin(), ray, containers.end());
    std::ranges::copy_if(pod["spec"]["initContainers"].list(), std::back_inserter(containers),
                         [](const Value &each) { return each["restartPolicy"] == "Always"; });
    return containers;
}

/// The operator's and the webhooks' containers, with the requests that they have in the end.
List unpatchedContainers(const Value &pod, const Value &base)
{
    const List own = runningContainers(base);
    List containers = runningContainers(pod);
    std::erase_if(containers, [&](const Value &each) { return containerNamed(own, each["name"]).isAbsent(); });
    return containers;
}

/// A request of zero is as good as none.
Amounts statedRequests(const Value &container)
{
    Amounts requests = containerRequests(container);
    requests.removeIf([](Amounts::iterator each) { return each->isZero(); });
    return requests;
}

QString requestsText(const Value &container)
{
    if (container.isAbsent())
        return {};
    const Amounts requests = containerRequests(container);
    QStringList amounts{amountText("cpu", requests["cpu"]), requests["memory"].readableBytes()};
    for (const auto &[resource, amount] : requests.asKeyValueRange()) {
        if (resource != u"cpu" && resource != u"memory")
            amounts << amountText(resource, amount);
    }
    return amounts.join(", ");
}

void compareRequests(const List &modelled, const List &real, Differences &differences)
{
    const auto compare = [&](const QString &name, const Value &one, const Value &other) {
        if (one.isAbsent() || other.isAbsent() || statedRequests(one) != statedRequests(other))
            differences.push_back({BaseDifference::Kind::Requests, name, requestsText(one), requestsText(other)});
    };
    QStringList paired;
    for (size_t index = 1; index < real.size(); ++index) {
        Value model = containerNamed(modelled, real[index]["name"]);
        // The model does not know every sidecar's name.
        if (model.isAbsent() && index < modelled.size() && modelled[index]["name"].string().startsWith("unknown-"))
            model = modelled[index];
        paired << model["name"].string();
        compare(real[index]["name"].display(), model, real[index]);
    }
    for (size_t index = 1; index < modelled.size(); ++index) {
        if (!paired.contains(modelled[index]["name"].string()))
            compare(modelled[index]["name"].string(), modelled[index], {});
    }
    if (!modelled.empty() && !real.empty())
        compare(real.front()["name"].display(), modelled.front(), real.front());
}

bool isServersDefault(const QString &key, const Value &value)
{
    static const Value defaults = Map{{"dnsPolicy", "ClusterFirst"},
                                      {"enableServiceLinks", true},
                                      {"preemptionPolicy", "PreemptLowerPriority"},
                                      {"priority", 0},
                                      {"restartPolicy", "Always"},
                                      {"schedulerName", "default-scheduler"},
                                      {"serviceAccountName", "default"},
                                      {"terminationGracePeriodSeconds", 30},
                                      {"terminationMessagePath", "/dev/termination-log"},
                                      {"terminationMessagePolicy", "File"}};
    static const QStringList derived{"serviceAccount", "imagePullPolicy", "nodeName"};
    return derived.contains(key) || defaults[key] == value || (value.isCollection() && value.size() == 0);
}

/// A list of named things is told by its names.
QString partText(const Value &part)
{
    QStringList names;
    for (const Value &item : part.list())
        names << item["name"].display();
    if (part.isAbsent())
        return {};
    return valueWords(names.isEmpty() || names.contains(QString()) ? part : Value(names.join(", ")));
}

void compareFields(const QString &prefix, const Value &model, const Value &real, const QStringList &apart,
                   Differences &differences)
{
    QStringList keys = real.map().keys() + model.map().keys();
    keys.removeDuplicates();
    for (const QString &key : std::as_const(keys)) {
        if (!apart.contains(key) && model[key] != real[key] && !isServersDefault(key, real[key]))
            differences.push_back(
                {BaseDifference::Kind::Other, prefix + key, partText(model[key]), partText(real[key])});
    }
}

/// The model has no rules of placement, and admission adds only a few known tolerations.
void findUnexplained(const Value &base, Differences &differences)
{
    const Amounts requests = podRequests(base);
    for (const char *field : {"nodeSelector", "affinity", "tolerations"}) {
        walk(base["spec"][field], [&](const Path &tail, const Value &part) {
            const QString key = part["key"].string();
            if (key.startsWith("node.kubernetes.io/") || requests.contains(key))
                return false;
            const QString words = wordingOf(Path{"spec", field} + tail, part).text;
            if (!words.isEmpty())
                differences.push_back({BaseDifference::Kind::Unexplained, field, {}, words});
            return words.isEmpty();
        });
    }
}

Differences differencesBetween(const Value &model, const Value &base, const List &containers)
{
    Differences differences;
    const List modelled = runningContainers(model);
    if (model.isSet())
        compareRequests(modelled, containers, differences);
    findUnexplained(base, differences);
    if (!model.isSet())
        return differences;
    compareFields({}, model["spec"], base["spec"], {"containers", "nodeSelector", "affinity", "tolerations"},
                  differences);
    for (const Value &container : runningContainers(base)) {
        compareFields(container["name"].display() + ": ", containerNamed(modelled, container["name"]), container,
                      {"name", "resources"}, differences);
    }
    for (const char *field : {"labels", "annotations"})
        compareFields(QString(field) + ": ", model["metadata"][field], base["metadata"][field], {}, differences);
    return differences;
}

/// What Ray's container leaves of the type; none if that is too far off for the pod to be of the type as it is now.
std::optional<Quantity> leftByRay(Quantity ofType, Quantity ofRay, Quantity ofSidecars, Quantity smallestChange)
{
    const Quantity left = ofType - ofRay;
    return left >= Quantity() && left < ofSidecars + smallestChange ? std::optional(left) : std::nullopt;
}

struct Measurement {
    MeasuredPod pod;
    bool isOfAnotherShape = false;
};

Measurement measure(const Value &pod, const Value &base, const Shape &shape)
{
    const List containers = unpatchedContainers(pod, base);
    Measurement result{.pod = {.source = pod["metadata"]["name"].display()}};
    Amounts sum;
    for (size_t index = 1; index < containers.size(); ++index) {
        const Amounts requests = containerRequests(containers[index]);
        const Value &name = containers[index]["name"];
        addAmounts(sum, requests);
        result.pod.sidecars.push_back({name.display(), requests["cpu"], requests["memory"],
                                       containerNamed(pod["spec"]["containers"].list(), name).isAbsent()});
    }
    // The base lacks a request that a patch sets, and such a request says nothing about the operator's.
    const Value stated = Value(runningContainers(base)).item(0)["resources"]["requests"];
    const Amounts ray = containerRequests(Value(containers).item(0));
    const auto left = [&](const char *resource, Quantity ofType, Quantity smallestChange) {
        const std::optional<Quantity> amount = leftByRay(ofType, ray[resource], sum[resource], smallestChange);
        const bool isOperators = stated[resource].isSet();
        result.isOfAnotherShape = result.isOfAnotherShape || (isOperators && !amount);
        return isOperators && amount ? *amount : sum[resource];
    };
    result.pod.cpuFromRay = left("cpu", shape.cpu, Quantity::fromMilli(500));
    result.pod.memoryFromRay = left("memory", shape.memory, Quantity::fromMebibytes(512));
    return result;
}

Result<MeasuredPods> withMeasured(MeasuredPods known, const Scenario &scenario, const Preview &preview,
                                  const Measurement &measurement)
{
    const auto losesContainer = [](const Step &step) {
        return step.presence == Step::Presence::Unknown && step.operation["op"] != "test"
               && step.operation["path"].string().section(u'/', 0, -2) == u"/spec/containers";
    };
    if (std::ranges::any_of(preview.steps, losesContainer))
        return failure("not-measurable",
                       Tr::tr("A patch removes or moves a container, so the operator's own are not known."));
    if (measurement.isOfAnotherShape) {
        return failure("not-measurable",
                       Tr::tr("The pod's requests do not match %1 as it is now.").arg(scenario.instanceType),
                       Tr::tr("Choose a pod that started after the type was last changed."));
    }
    (scenario.role == Scenario::Role::Head ? known.head : known.worker) = measurement.pod;
    return known;
}

void judgeAge(PodFacts &facts, const Preview &preview, const Redactor &redactor)
{
    const Effects effects = effectsOf(preview, redactor);
    const auto missing = std::ranges::count_if(
        effects, [&](const Effect &effect) { return presenceOf(preview, effect.steps) == Step::Presence::Missing; });
    const auto unknown = std::ranges::count(preview.steps, Step::Presence::Unknown, &Step::presence);
    const bool hasMore =
        std::ranges::count(facts.differences, BaseDifference::Kind::Unexplained, &BaseDifference::kind) > 0;
    facts.age = missing > 0 ? PodFacts::Age::Predates : PodFacts::Age::Unclear;
    if (missing > 0) {
        facts.verdict = Tr::tr("This pod predates the current patches: it lacks %1 of their %2 effects.")
                            .arg(missing)
                            .arg(effects.size());
    } else if (preview.failedStep() != nullptr) {
        facts.verdict = Tr::tr("A current patch fails on this pod, so the pod may predate it.");
    } else if (hasMore) {
        facts.verdict =
            Tr::tr("This pod shows the current patches, and rules of placement that none of them sets. Those "
                   "come from an earlier patch, its workload or a webhook.");
    } else if (unknown > 0) {
        facts.verdict = Tr::tr("This pod shows the current patches, as far as they leave a trace.");
    } else {
        facts.age = PodFacts::Age::Current;
        facts.verdict = Tr::tr("This pod shows all of the current patches.");
    }
}

} // namespace

PodFacts PodFacts::of(const Analysis &analysis, const Value &pod, const Preview &preview, const Redactor &redactor)
{
    const Scenario scenario = scenarioOfLive(pod);
    const InstanceType *type = analysis.instanceType(scenario.instanceType);
    const Value model =
        type == nullptr ? Value() : basePod(*type, scenario, analysis.input().measuredPods).value_or(Preview()).base;

    PodFacts facts;
    facts.differences =
        differencesBetween(model, redactor.masked(preview.base), unpatchedContainers(pod, preview.base));
    judgeAge(facts, preview, redactor);
    if (scenario.instanceType.isEmpty()) {
        facts.age = Age::Unclear;
        facts.verdict = Tr::tr("This is not one of the operator's Ray pods: it lacks the annotation %1.")
                            .arg(annotations::instanceType);
        facts.measured = failure("not-measurable", facts.verdict);
        return facts;
    }
    if (!model.isSet()) {
        facts.age = Age::Predates;
        facts.verdict = Tr::tr("This pod predates the current values, which have no usable instance type %1.")
                            .arg(scenario.instanceType);
        facts.measured = failure("not-measurable", facts.verdict);
        return facts;
    }
    const Measurement measurement = measure(pod, preview.base, *type->shape());
    facts.measured = withMeasured(analysis.input().measuredPods, scenario, preview, measurement);
    if (measurement.isOfAnotherShape && facts.age == Age::Current) {
        facts.age = Age::Unclear;
        facts.verdict += u' ' + Tr::tr("Its requests do not match %1 as it is now.").arg(scenario.instanceType);
    }
    return facts;
}

Step::Presence presenceOf(const Preview &preview, const std::vector<int> &steps)
{
    using enum Step::Presence;
    for (const Step::Presence presence : {Missing, Unknown, Shown, Overridden}) {
        if (std::ranges::any_of(
                steps, [&](int step) { return preview.steps.at(static_cast<size_t>(step)).presence == presence; }))
            return presence;
    }
    return NotLive;
}

Result<List> liveBasesIn(const List &documents)
{
    List bases;
    QString otherKind;
    for (const Value &document : documents) {
        for (const Value &object : document["items"].isList() ? document["items"].list() : List{document}) {
            if (object["kind"] == "Pod" || object["kind"] == "Ingress")
                bases.push_back(object);
            else if (otherKind.isEmpty())
                otherKind = object["kind"].display();
        }
    }
    if (!bases.empty())
        return bases;
    return failure("wrong-file",
                   otherKind.isEmpty() ? Tr::tr("This file holds no Pod or Ingress.")
                                       : Tr::tr("This file holds a %1, not a Pod or an Ingress.").arg(otherKind),
                   Tr::tr("Save one with kubectl get pod NAME -o yaml."), Value(documents).item(0).origin());
}

} // namespace pw
