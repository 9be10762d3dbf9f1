#include "document/LiveSession.h"

#include "document/ClusterSession.h"
#include "operations/live/ClusterStore.h"
#include "project/ProjectFileChecks.h"

namespace pw {

struct LiveSession::Link {
    Link(const KubeClient &kube, const Environment &environment, const Value &values)
        : target(environment.target), kubeconfig(kube.context().kubeconfig), pools(environment.pools),
          store(kube, target, values, pools), state(store.state())
    {}

    [[nodiscard]] bool serves(const Target &other) const
    {
        return other.context == target.context && other.kubernetesNamespace == target.kubernetesNamespace
               && other.release == target.release;
    }

    Target target;
    QString kubeconfig;
    NodePools pools;
    ClusterStore store;
    ClusterStatePtr state;
};

LiveSession::LiveSession(Document &document, ClusterSession &cluster) : m_document(document), m_cluster(cluster)
{
    m_collector.setInterval(100);
    connect(&m_collector, &QTimer::timeout, this, &LiveSession::collect);
    connect(&document, &Document::inputChanged, this, &LiveSession::followProject);
    connect(&cluster, &ClusterSession::changed, this, [this] {
        m_refusal.clear();
        followProject();
        emit changed();
    });
}

LiveSession::~LiveSession()
{
    for (const auto &[name, link] : m_links)
        link->store.stop();
}

Result<void> LiveSession::connectToCluster()
{
    retire(m_document.environment().name);
    Result<KubeClient> kube = m_cluster.target().checkNames().and_then([this] { return m_cluster.client(); });
    if (const std::optional<Finding> slip = slipInTarget(m_document.environment()))
        kube = failure("project-file", slip->message, {}, slip->origin);
    if (kube)
        kube = m_cluster.connectedClient();
    m_refusal = kube ? QString() : kube.error().text();
    if (kube) {
        const Environment &environment = m_document.environment();
        m_links[environment.name] = std::make_unique<Link>(*kube, environment, m_document.analysis()->values().user);
        m_collector.start();
    }
    emit changed();
    return kube.map([](const KubeClient &) {});
}

void LiveSession::disconnectFromCluster()
{
    retire(m_document.environment().name);
    emit changed();
}

const LiveSession::Link *LiveSession::shownLink() const
{
    const auto found = m_links.find(m_document.environment().name);
    return found == m_links.end() ? nullptr : found->second.get();
}

LiveSession::State LiveSession::state() const
{
    const Link *link = shownLink();
    if (link == nullptr)
        return State::NotConnected;
    switch (link->state->freshness) {
    case ClusterState::Freshness::Current:
        return State::Current;
    case ClusterState::Freshness::Stale:
        return State::Stale;
    case ClusterState::Freshness::Connecting:
        break;
    }
    return State::Connecting;
}

ClusterStatePtr LiveSession::snapshot() const
{
    return snapshotOf(m_document.environment().name);
}

ClusterStatePtr LiveSession::snapshotOf(const QString &environment) const
{
    const auto found = m_links.find(environment);
    const bool hasRead =
        found != m_links.end() && found->second->state->freshness != ClusterState::Freshness::Connecting;
    return hasRead ? found->second->state : nullptr;
}

QString LiveSession::trouble() const
{
    const Link *link = shownLink();
    return link == nullptr ? m_refusal : link->state->trouble;
}

void LiveSession::collect()
{
    std::erase_if(m_retired, [](const std::unique_ptr<Link> &link) { return link->store.hasStopped(); });
    if (m_links.empty() && m_retired.empty())
        m_collector.stop();
    bool hasNews = false;
    for (const auto &[name, link] : m_links) {
        const ClusterStatePtr newest = link->store.state();
        hasNews = std::exchange(link->state, newest) != newest || hasNews;
    }
    if (hasNews)
        emit changed();
}

void LiveSession::followProject()
{
    if (m_links.empty())
        return;
    const Environments environments = m_document.isOpen() ? m_document.project().environments() : Environments();
    QStringList gone;
    for (const auto &[name, link] : m_links) {
        const auto found = std::ranges::find(environments, name, &Environment::name);
        if (found == environments.end() || !link->serves(found->target) || link->kubeconfig != m_cluster.kubeconfig())
            gone << name;
        else if (std::exchange(link->pools, found->pools) != found->pools)
            link->store.setPools(link->pools);
    }
    for (const QString &name : gone)
        retire(name);
    if (!gone.isEmpty())
        emit changed();
}

void LiveSession::retire(const QString &environment)
{
    if (auto entry = m_links.extract(environment)) {
        entry.mapped()->store.stop();
        m_retired.push_back(std::move(entry.mapped()));
    }
}

} // namespace pw
