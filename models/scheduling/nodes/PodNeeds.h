#pragma once

#include "chart/patches/Selector.h"
#include "scheduling/nodes/Node.h"

namespace pw {

/// Why a pod cannot go on a node.
struct Obstacle {
    enum class Kind { Resource, Label, Affinity, Taint, Cordon, Port, Neighbours, Other };

    Kind kind = Kind::Other;
    /// The resource, label key or taint.
    QString subject;
    QString text;
};
using Obstacles = std::vector<Obstacle>;

/// What the scheduler reads of a pod. Replicas share one.
struct PodNeeds {
    /// A pod affinity, anti-affinity or spread term.
    struct Term {
        /// Without one, the term matches no pod.
        std::optional<Selector> pods;
        QStringList namespaces;
        std::optional<Selector> namespaceSelector;
        QString topologyKey;
        /// 0 if required; negative for anti-affinity.
        int weight = 0;
        Value spec;

        [[nodiscard]] bool matches(const PodNeeds &other) const;
    };

    struct NodeTerm {
        Selector labels;
        Selector fields;
        int weight = 0;

        [[nodiscard]] bool matches(const Node &node) const;
    };

    struct HostPort {
        int number = 0;
        QString protocol;
        QString address;

        [[nodiscard]] bool clashesWith(const HostPort &other) const;
    };

    explicit PodNeeds(const Value &pod);

    /// Node name, node selector and required node affinity.
    [[nodiscard]] bool selects(const Node &node) const;
    [[nodiscard]] bool tolerates(const Taint &taint, const Node &node) const;
    [[nodiscard]] bool toleratesTaintsOf(const Node &node) const;
    [[nodiscard]] bool isCordonedOff(const Node &node) const;
    [[nodiscard]] bool accepts(const Node &node) const;
    /// What the node selector and the required node affinity allow for the label, where they list values.
    [[nodiscard]] QStringList valuesAskedOf(const QString &label) const;
    /// The node selector together with each term of the required node affinity. A node must meet one of them.
    [[nodiscard]] std::vector<Selector> nodeChoices() const;
    /// Whether host ports or anti-affinity keep the two from sharing a node.
    [[nodiscard]] bool avoids(const PodNeeds &other) const;
    /// Why accepts() is false, with the resources that `room` lacks.
    [[nodiscard]] Obstacles obstaclesOn(const Node &node, const Amounts &room) const;

    QString kubernetesNamespace;
    Value labels;
    /// Only evictionAnnotationsOf() the pod.
    Value annotations;
    Value spec;
    /// A pod that is being deleted keeps its room, but no longer counts towards a spread.
    bool isTerminating = false;
    /// With one of the resource "pods".
    Amounts requests;
    std::optional<std::vector<NodeTerm>> requiredNodeTerms;
    std::vector<NodeTerm> preferredNodeTerms;
    /// Whether it may tell apart nodes that differ only in their names.
    bool selectsByName = false;
    std::vector<HostPort> hostPorts;
    std::vector<Term> affinity;
    std::vector<Term> antiAffinity;
    std::vector<Term> preferences;
    std::vector<Term> spread;
    /// A sentence for each thing that the pod uses and that is not modelled.
    QStringList unmodelled;

private:
    /// A node that knows its zone only by number is taken to be in the region that the pod names.
    [[nodiscard]] Node withZoneCompleted(Node node) const;
};
using PodNeedsPtr = std::shared_ptr<const PodNeeds>;

/// Those by which a pod allows or forbids an autoscaler to evict it.
Value evictionAnnotationsOf(const Value &pod);

/// A `{matchLabels, matchExpressions}` map; nothing for null.
std::optional<Selector> labelSelectorFrom(const Value &selector);

} // namespace pw
