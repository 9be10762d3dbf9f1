#pragma once

#include "scheduling/nodes/PodNeeds.h"

#include <map>
#include <unordered_map>

namespace pw {

/// Nodes with the pods on them, and kube-scheduler's filters and scores. Nodes keep their index for good.
class Cluster {
public:
    class Placer;

    /// `room` is what is allocatable, less what pods that are not tracked here take. `model` is an earlier node with
    /// the same taints and, but for its name, the same labels, if one is known.
    int addNode(Node node, const Amounts &room, int model = -1);
    /// A removed node counts for nothing. Its pods must have been unbound.
    void setRemoved(int index, bool isRemoved) { m_nodes[static_cast<size_t>(index)].isRemoved = isRemoved; }
    /// Takes back a node that was added on trial.
    void dropLastNode();
    void cordon(int index);
    void bind(const PodNeedsPtr &pod, int node) { account(pod, node, 1); }
    void unbind(const PodNeedsPtr &pod, int node) { account(pod, node, -1); }

    [[nodiscard]] int size() const { return static_cast<int>(m_nodes.size()); }
    [[nodiscard]] const Node &node(int index) const { return m_nodes[static_cast<size_t>(index)].node; }
    [[nodiscard]] bool isRemoved(int index) const { return m_nodes[static_cast<size_t>(index)].isRemoved; }
    [[nodiscard]] Amounts freeOn(int index) const;

    /// The node with the best score among those that pass every filter; -1 if there is none.
    [[nodiscard]] int bestNode(const PodNeedsPtr &pod);
    /// The first node from this one on that passes every filter; -1 if there is none.
    [[nodiscard]] int firstNode(const PodNeedsPtr &pod, int from);
    /// For each node, why the pod cannot go there; none where it can.
    [[nodiscard]] std::vector<Obstacles> obstacles(const PodNeedsPtr &pod);

private:
    class Neighbourhood;

    struct NodeState {
        Node node;
        /// In thousandths, by resource number.
        std::vector<qint64> free;
        /// CPU and memory, with the scheduler's stand-in for a pod that requests none.
        std::array<double, 2> scoredUse{};
        std::array<double, 2> inverseSize{};
        int pods = 0;
        int model = -1;
        bool isRemoved = false;
    };

    /// All pods that share one PodNeeds.
    struct Group {
        PodNeedsPtr pod;
        std::vector<std::pair<size_t, qint64>> demands;
        std::array<double, 2> scoredUse{};
        std::map<int, int> countOnNode;
        /// What never changes, by node: -1 if the pod cannot go there, else the weight of its preferences.
        std::vector<int> preference;
        std::vector<int> softTaints;
    };

    /// The nodes by their value of one label.
    struct Domains {
        /// -1 for a node that lacks the label.
        std::vector<int> ofNode;
        QHash<QString, int> numbers;
        /// Whether a domain may have several nodes.
        bool isShared = false;
    };

    /// The topology key by which each node is a domain of its own.
    static inline const QString nodeNameKey = QStringLiteral("metadata.name");

    Group &groupOf(const PodNeedsPtr &pod);
    /// The group, with its view of every node up to date.
    Group &surveyed(const PodNeedsPtr &pod);
    size_t resourceNumber(const QString &name);
    void account(const PodNeedsPtr &pod, int node, int change);
    [[nodiscard]] static bool hasRoom(const Group &group, const NodeState &state);
    const Domains &domainsOf(const QString &topologyKey);

    std::vector<NodeState> m_nodes;
    QStringList m_resources;
    std::unordered_map<const PodNeeds *, Group> m_groups;
    /// The groups that have a say in where other pods go.
    std::vector<const Group *> m_demandingGroups;
    std::map<QString, Domains> m_domains;
};

} // namespace pw
