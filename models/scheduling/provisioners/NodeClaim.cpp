#include "scheduling/provisioners/NodeClaim.h"

#include <algorithm>

namespace pw {
namespace {

/// How many of a selector's terms and of its taints each offering holds against a pod.
class LabelJudge {
public:
    LabelJudge(const Provisioner &provisioner, const Selector &wanted, const PodNeeds &pod)
    {
        const Map open = provisioner.openLabelsFor(wanted);
        std::vector<Selector::Term> others;
        for (const Selector::Term &term : wanted.terms)
            (provisioner.sizeKeys.contains(term.key) ? m_onSizes : others).push_back(term);
        for (const Provisioner::Variant &variant : provisioner.variants) {
            Map labels = open;
            labels.setAll(variant.labels.map());
            const Node node{.labels = labels, .taints = variant.taints, .admitsDeviceUsers = true};
            m_ofVariants.push_back(missesAmong(others, node.labels) + (pod.toleratesTaintsOf(node) ? 0 : 1));
        }
    }

    [[nodiscard]] int ofVariant(const Offering &offering) const { return m_ofVariants[offering.variant]; }
    [[nodiscard]] int ofSize(const Offering &offering) const { return missesAmong(m_onSizes, offering.labels); }

private:
    static int missesAmong(const std::vector<Selector::Term> &terms, const Value &labels)
    {
        return static_cast<int>(
            std::ranges::count_if(terms, [&](const Selector::Term &term) { return !term.matches(labels); }));
    }

    std::vector<Selector::Term> m_onSizes;
    std::vector<int> m_ofVariants;
};

bool keepsMinValues(const Provisioner &provisioner, const Offerings &offerings)
{
    for (const auto &[key, least] : provisioner.minValues.asKeyValueRange()) {
        QSet<QString> values;
        for (auto each = offerings.begin(); each != offerings.end() && values.size() < least; ++each)
            values << (*each)->labels[key].string();
        if (values.size() < least)
            return false;
    }
    return true;
}

/// Karpenter first takes the weightiest preference for a requirement, and drops it if that fails.
std::vector<Selector> relaxationsOf(const PodNeeds &pod)
{
    std::vector<Selector> choices = pod.nodeChoices();
    if (pod.preferredNodeTerms.empty())
        return choices;
    const Selector &preferred =
        std::ranges::max_element(pod.preferredNodeTerms, {}, &PodNeeds::NodeTerm::weight)->labels;
    std::vector<Selector> all = choices;
    for (Selector &choice : all)
        std::ranges::copy(preferred.terms, std::back_inserter(choice.terms));
    std::ranges::move(choices, std::back_inserter(all));
    return all;
}

bool spreadsOverNodes(const PodNeeds &pod)
{
    return std::ranges::any_of(pod.spread,
                               [&](const PodNeeds::Term &term) { return term.weight == 0 && term.matches(pod); });
}

} // namespace

NodeClaim::NodeClaim(const Provisioner &provisioner, const Offerings &offerings, const Footprint &taken,
                     const Footprint &allowance)
    : m_provisioner(&provisioner), m_load(taken)
{
    m_offerings.reserve(offerings.size());
    std::ranges::copy_if(offerings, std::back_inserter(m_offerings),
                         [&](const Offering *each) { return allowance.holds(each->capacity); });
}

bool NodeClaim::add(const PodNeeds &pod)
{
    const Footprint load = m_load.plus(Footprint::of(pod.requests));
    if (std::ranges::count(m_kinds, &pod) > 0)
        return !pod.avoids(pod) && !spreadsOverNodes(pod) && narrow(load, nullptr, m_wanted);
    const auto isKnown = [](const QString &resource) { return Footprint::resources().contains(resource); };
    if (pod.spec["nodeName"].isSet() || !std::all_of(pod.requests.keyBegin(), pod.requests.keyEnd(), isKnown)
        || std::ranges::any_of(m_kinds, [&](const PodNeeds *other) { return pod.avoids(*other); }))
        return false;
    for (Selector &wanted : relaxationsOf(pod)) {
        std::ranges::copy(m_wanted.terms, std::back_inserter(wanted.terms));
        if (narrow(load, &pod, wanted)) {
            m_wanted = wanted;
            m_kinds.push_back(&pod);
            return true;
        }
    }
    return false;
}

bool NodeClaim::narrow(const Footprint &load, const PodNeeds *newKind, const Selector &wanted)
{
    std::optional<LabelJudge> judge;
    if (newKind != nullptr)
        judge.emplace(*m_provisioner, wanted, *newKind);
    Offerings left;
    std::ranges::copy_if(m_offerings, std::back_inserter(left), [&](const Offering *each) {
        return (!judge || judge->ofVariant(*each) == 0) && each->allocatable.holds(load)
               && (!judge || judge->ofSize(*each) == 0);
    });
    if (left.empty() || !keepsMinValues(*m_provisioner, left))
        return false;
    // GKE makes a second node of a priority before it turns to the next.
    if (!m_provisioner->isKarpenter())
        std::erase_if(left, [first = left.front()->variant](const Offering *each) { return each->variant != first; });
    m_offerings = std::move(left);
    m_load = load;
    ++m_podCount;
    return true;
}

Node NodeClaim::node() const
{
    return m_provisioner->nodeOf(offering(), m_provisioner->openLabelsFor(m_wanted));
}

Footprint NodeClaim::mostCapacity() const
{
    Footprint most;
    for (const Offering *each : m_offerings)
        std::ranges::transform(most.milli, each->capacity.milli, most.milli.begin(), std::ranges::max);
    return most;
}

std::pair<const Offering *, Node> nearestOffering(const Provisioner &provisioner, const Offerings &offerings,
                                                  const Footprint &taken, const PodNeeds &pod)
{
    const std::vector<Selector> choices = pod.nodeChoices();
    const Selector wanted = choices.empty() ? Selector() : choices.front();
    const LabelJudge judge(provisioner, wanted, pod);
    const Footprint load = taken.plus(Footprint::of(pod.requests));
    // A machine that is too small is nearer than one with a wrong label, and the more so the less it lacks.
    const auto shortfallOf = [&](const Offering &each) {
        double lacking = 0;
        for (size_t axis = 0; axis < load.milli.size(); ++axis) {
            if (const qint64 needed = load.milli.at(axis); needed > each.allocatable.milli.at(axis))
                lacking += 1 - static_cast<double>(each.allocatable.milli.at(axis)) / static_cast<double>(needed);
        }
        return lacking;
    };
    const Offering *nearest = offerings.front();
    double least = std::numeric_limits<double>::infinity();
    for (const Offering *each : offerings) {
        double distance = judge.ofVariant(*each) + shortfallOf(*each) * 1.01;
        distance += distance < least ? judge.ofSize(*each) : 0;
        if (distance < least)
            std::tie(nearest, least) = std::pair(each, distance);
    }
    return {nearest, provisioner.nodeOf(*nearest, provisioner.openLabelsFor(wanted))};
}

} // namespace pw
