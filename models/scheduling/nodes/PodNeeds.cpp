#include "scheduling/nodes/PodNeeds.h"

#include "base/Tr.h"

#include <algorithm>

namespace pw {
namespace {

constexpr const char *requiredKey = "requiredDuringSchedulingIgnoredDuringExecution";
constexpr const char *preferredKey = "preferredDuringSchedulingIgnoredDuringExecution";

Selector requirementsFrom(const Value &expressions)
{
    static const QStringList operators{"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"};
    Selector selector;
    for (const Value &each : expressions.list()) {
        const qsizetype test = operators.indexOf(each["operator"].string());
        // An operator that Kubernetes does not know matches nothing, like `In` with no values.
        selector.terms.push_back({each["key"].display(), static_cast<Selector::Test>(std::max<qsizetype>(test, 0)),
                                  test < 0 ? QStringList() : stringsOf(each["values"])});
    }
    return selector;
}

PodNeeds::NodeTerm nodeTermFrom(const Value &term, int weight)
{
    return {requirementsFrom(term["matchExpressions"]), requirementsFrom(term["matchFields"]), weight};
}

PodNeeds::Term podTermFrom(const Value &spec, const PodNeeds &owner, int weight)
{
    PodNeeds::Term term{labelSelectorFrom(spec["labelSelector"]),
                        stringsOf(spec["namespaces"]),
                        labelSelectorFrom(spec["namespaceSelector"]),
                        spec["topologyKey"].display(),
                        weight,
                        spec};
    if (term.namespaces.isEmpty() && !term.namespaceSelector)
        term.namespaces << owner.kubernetesNamespace;
    for (const auto &[field, test] :
         {std::pair{"matchLabelKeys", Selector::Test::In}, std::pair{"mismatchLabelKeys", Selector::Test::NotIn}}) {
        for (const QString &key : stringsOf(spec[field])) {
            if (term.pods && !owner.labels[key].isAbsent())
                term.pods->terms.push_back({key, test, {owner.labels[key].display()}});
        }
    }
    return term;
}

std::vector<PodNeeds::HostPort> hostPortsOf(const Value &spec)
{
    List containers = spec["containers"].list();
    std::ranges::copy_if(spec["initContainers"].list(), std::back_inserter(containers),
                         [](const Value &each) { return each["restartPolicy"] == "Always"; });
    std::vector<PodNeeds::HostPort> ports;
    for (const Value &container : containers) {
        for (const Value &port : container["ports"].list()) {
            const double number = port[spec["hostNetwork"].toBool() ? "containerPort" : "hostPort"].number();
            if (number > 0 && number <= std::numeric_limits<quint16>::max())
                ports.push_back({static_cast<int>(number), port["protocol"].isSet() ? port["protocol"].string() : "TCP",
                                 port["hostIP"] == "0.0.0.0" ? QString() : port["hostIP"].string()});
        }
    }
    return ports;
}

QStringList unmodelledIn(const Value &spec)
{
    QStringList notes;
    const auto isPersistent = [](const Value &volume) {
        return volume["persistentVolumeClaim"].isMap() || volume["ephemeral"].isMap();
    };
    if (std::ranges::any_of(spec["volumes"].list(), isPersistent))
        notes << Tr::tr("Persistent volumes are not modelled: a disk can tie the pod to one zone or node.");
    if (spec["priorityClassName"].isSet() || spec["priority"].isSet())
        notes << Tr::tr("Priority and preemption are not modelled: the pod may displace others, or be displaced.");
    if (spec["resourceClaims"].isSet())
        notes << Tr::tr("Dynamic resource claims are not modelled.");
    if (spec["runtimeClassName"].isSet())
        notes << Tr::tr("What the runtime class adds, such as overhead or selectors, is not modelled.");
    if (spec["schedulingGates"].isSet()
        || (spec["schedulerName"].isSet() && spec["schedulerName"] != "default-scheduler"))
        notes << Tr::tr("Scheduling gates and other schedulers are not modelled.");
    return notes;
}

int preferenceWeight(const Value &preference)
{
    return static_cast<int>(std::clamp(preference["weight"].number(), 1.0, 100.0));
}

} // namespace

std::optional<Selector> labelSelectorFrom(const Value &selector)
{
    if (!selector.isMap())
        return std::nullopt;
    Selector read = requirementsFrom(selector["matchExpressions"]);
    for (const auto &[key, value] : selector["matchLabels"].map())
        read.terms.push_back({key, Selector::Test::In, {value.display()}});
    return read;
}

Value evictionAnnotationsOf(const Value &pod)
{
    Map kept;
    for (const auto &[key, value] : pod["metadata"]["annotations"].map()) {
        if (key.startsWith("cluster-autoscaler.kubernetes.io/safe-to-evict") || key == u"karpenter.sh/do-not-disrupt")
            kept.set(key, value);
    }
    return kept.isEmpty() ? Value() : Value(kept);
}

bool PodNeeds::Term::matches(const PodNeeds &other) const
{
    // Of a namespace's labels only its name is known.
    const bool isInScope =
        namespaces.contains(other.kubernetesNamespace)
        || (namespaceSelector
            && namespaceSelector->firstMismatch(Map{{"kubernetes.io/metadata.name", other.kubernetesNamespace}})
                   == nullptr);
    return isInScope && pods && pods->firstMismatch(other.labels) == nullptr;
}

bool PodNeeds::NodeTerm::matches(const Node &node) const
{
    return (!labels.terms.empty() || !fields.terms.empty()) && labels.firstMismatch(node.labels) == nullptr
           && (fields.terms.empty() || fields.firstMismatch(Map{{"metadata.name", node.name}}) == nullptr);
}

bool PodNeeds::HostPort::clashesWith(const HostPort &other) const
{
    return number == other.number && protocol == other.protocol
           && (address.isEmpty() || other.address.isEmpty() || address == other.address);
}

PodNeeds::PodNeeds(const Value &pod)
    : kubernetesNamespace(pod["metadata"]["namespace"].isSet() ? pod["metadata"]["namespace"].display() : "default"),
      labels(pod["metadata"]["labels"]), annotations(evictionAnnotationsOf(pod)), spec(pod["spec"]),
      isTerminating(pod["metadata"]["deletionTimestamp"].isSet()), requests(podRequests(pod)),
      hostPorts(hostPortsOf(spec)), unmodelled(unmodelledIn(spec))
{
    requests.removeIf([](Amounts::iterator each) { return each->milli() <= 0; });
    requests.insert("pods", Quantity::fromUnits(1));
    const Value &nodeAffinity = spec["affinity"]["nodeAffinity"];
    if (nodeAffinity[requiredKey].isMap()) {
        requiredNodeTerms.emplace();
        for (const Value &term : nodeAffinity[requiredKey]["nodeSelectorTerms"].list())
            requiredNodeTerms->push_back(nodeTermFrom(term, 0));
    }
    for (const Value &each : nodeAffinity[preferredKey].list())
        preferredNodeTerms.push_back(nodeTermFrom(each["preference"], preferenceWeight(each)));
    const auto namesNodes = [](const NodeTerm &term) {
        return !term.fields.terms.empty()
               || std::ranges::count(term.labels.terms, hostnameLabel, &Selector::Term::key) > 0;
    };
    selectsByName = spec["nodeName"].isSet() || !spec["nodeSelector"][hostnameLabel].isAbsent()
                    || std::ranges::any_of(preferredNodeTerms, namesNodes)
                    || (requiredNodeTerms && std::ranges::any_of(*requiredNodeTerms, namesNodes));
    for (const auto &[field, sign] : {std::pair{"podAffinity", 1}, std::pair{"podAntiAffinity", -1}}) {
        for (const Value &term : spec["affinity"][field][requiredKey].list())
            (sign > 0 ? affinity : antiAffinity).push_back(podTermFrom(term, *this, 0));
        for (const Value &each : spec["affinity"][field][preferredKey].list())
            preferences.push_back(podTermFrom(each["podAffinityTerm"], *this, sign * preferenceWeight(each)));
    }
    for (const Value &constraint : spec["topologySpreadConstraints"].list())
        spread.push_back(podTermFrom(constraint, *this, constraint["whenUnsatisfiable"] == "ScheduleAnyway" ? 1 : 0));
    for (const std::vector<Term> *terms : {&affinity, &antiAffinity}) {
        if (std::ranges::any_of(*terms, [](const Term &term) { return term.spec["namespaceSelector"].isSet(); }))
            unmodelled << Tr::tr("Namespace labels are not modelled: a namespace selector sees only the name.");
    }
}

QStringList PodNeeds::valuesAskedOf(const QString &label) const
{
    QStringList values;
    if (spec["nodeSelector"][label].isSet())
        values << spec["nodeSelector"][label].display();
    for (const NodeTerm &term : requiredNodeTerms.value_or(std::vector<NodeTerm>())) {
        for (const Selector::Term &test : term.labels.terms)
            values << (test.key == label && test.test == Selector::Test::In ? test.values : QStringList());
    }
    return values;
}

std::vector<Selector> PodNeeds::nodeChoices() const
{
    Selector common;
    for (const auto &[key, value] : spec["nodeSelector"].map())
        common.terms.push_back({key, Selector::Test::In, {value.display()}});
    if (!requiredNodeTerms)
        return {common};
    std::vector<Selector> choices;
    for (const NodeTerm &term : *requiredNodeTerms) {
        if (!term.labels.terms.empty() && term.fields.terms.empty())
            std::ranges::copy(term.labels.terms, std::back_inserter(choices.emplace_back(common).terms));
    }
    return choices;
}

bool PodNeeds::avoids(const PodNeeds &other) const
{
    const auto isTaken = [&](const HostPort &port) {
        return std::ranges::any_of(other.hostPorts, [&](const HostPort &theirs) { return port.clashesWith(theirs); });
    };
    return std::ranges::any_of(hostPorts, isTaken)
           || std::ranges::any_of(antiAffinity, [&](const Term &term) { return term.matches(other); })
           || std::ranges::any_of(other.antiAffinity, [&](const Term &term) { return term.matches(*this); });
}

Node PodNeeds::withZoneCompleted(Node node) const
{
    QString region = node.labels[regionLabel].display();
    if (region.isEmpty())
        region = valuesAskedOf(zoneLabel).value(0).section(u'-', 0, -2);
    node.labels = node.labels.map().with(zoneLabel, aksZoneName(region, node.zone()));
    node.zoneLacksRegion = false;
    return node;
}

bool PodNeeds::selects(const Node &node) const
{
    if (node.zoneLacksRegion)
        return selects(withZoneCompleted(node));
    const auto hasLabel = [&](const Map::Entry &wanted) {
        return !node.labels[wanted.key].isAbsent() && node.labels[wanted.key].display() == wanted.value.display();
    };
    return (!spec["nodeName"].isSet() || spec["nodeName"].display() == node.name)
           && std::ranges::all_of(spec["nodeSelector"].map(), hasLabel)
           && (!requiredNodeTerms
               || std::ranges::any_of(*requiredNodeTerms, [&](const NodeTerm &term) { return term.matches(node); }));
}

bool PodNeeds::tolerates(const Taint &taint, const Node &node) const
{
    if (taint.isToleratedBy(spec["tolerations"]))
        return true;
    if (taint.effect != u"NoSchedule")
        return false;
    // GKE adds the toleration for its Arm nodes, or for those of a compute class, to a pod that selects them.
    const bool isOnGke = node.labels["cloud.google.com/gke-nodepool"].isSet() || node.labels[computeClassLabel].isSet();
    if (isOnGke && (taint.key == archLabel || taint.key == computeClassLabel))
        return valuesAskedOf(taint.key).contains(taint.value);
    return node.admitsDeviceUsers && taint.key.contains(u'/') && requests.contains(taint.key);
}

bool PodNeeds::toleratesTaintsOf(const Node &node) const
{
    return std::ranges::all_of(
        node.taints, [&](const Taint &taint) { return taint.effect == u"PreferNoSchedule" || tolerates(taint, node); });
}

bool PodNeeds::isCordonedOff(const Node &node) const
{
    return node.isCordoned && !tolerates({"node.kubernetes.io/unschedulable", {}, "NoSchedule"}, node);
}

bool PodNeeds::accepts(const Node &node) const
{
    return !isCordonedOff(node) && toleratesTaintsOf(node) && selects(node);
}

Obstacles PodNeeds::obstaclesOn(const Node &node, const Amounts &room) const
{
    if (node.zoneLacksRegion)
        return obstaclesOn(withZoneCompleted(node), room);
    using enum Obstacle::Kind;
    Obstacles found;
    for (const auto &[resource, wanted] : requests.asKeyValueRange()) {
        if (wanted <= room.value(resource))
            continue;
        found.push_back({Resource, resource,
                         resource == u"pods" ? Tr::tr("The node has reached its limit of pods.")
                         : !node.allocatable.contains(resource)
                             ? Tr::tr("The pod needs %1, and the node has none.").arg(amountText(resource, wanted))
                             : Tr::tr("The pod needs %1, but only %2 is free.")
                                   .arg(amountText(resource, wanted), amountText(resource, room.value(resource)))});
    }
    for (const auto &[key, wanted] : spec["nodeSelector"].map()) {
        const Value &actual = node.labels[key];
        if (actual.isAbsent())
            found.push_back(
                {Label, key,
                 Tr::tr("The pod selects %1=%2, and the node has no such label.").arg(key, wanted.display())});
        else if (actual.display() != wanted.display())
            found.push_back(
                {Label, key,
                 Tr::tr("The pod selects %1=%2, but the node has %3.").arg(key, wanted.display(), actual.display())});
    }
    if (requiredNodeTerms
        && std::ranges::none_of(*requiredNodeTerms, [&](const NodeTerm &term) { return term.matches(node); })) {
        QStringList terms;
        for (const NodeTerm &term : *requiredNodeTerms)
            terms << term.labels.text() + term.fields.text();
        found.push_back(
            {Affinity, terms.join(u' '),
             Tr::tr("The node does not meet the pod's node affinity: %1.").arg(terms.join(Tr::tr(", or ")))});
    }
    for (const pw::Taint &taint : node.taints) {
        if (taint.effect != u"PreferNoSchedule" && !tolerates(taint, node))
            found.push_back({Taint, taint.text(), Tr::tr("The pod does not tolerate the taint %1.").arg(taint.text())});
    }
    if (isCordonedOff(node))
        found.push_back({Cordon, {}, Tr::tr("The node is cordoned.")});
    if (spec["nodeName"].isSet() && spec["nodeName"].display() != node.name)
        found.push_back({Other, {}, Tr::tr("The pod names the node %1.").arg(spec["nodeName"].display())});
    return found;
}

} // namespace pw
