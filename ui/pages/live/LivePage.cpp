#include "pages/live/LivePage.h"

#include "operations/ContextPicker.h"
#include "pages/live/DoctorTab.h"
#include "pages/live/LiveNodesTab.h"
#include "pages/live/LivePodsTab.h"
#include "pages/live/LogTab.h"
#include "theme/Card.h"
#include "theme/EmptyState.h"
#include "widgets/Banner.h"

#include <QStackedWidget>
#include <QTabWidget>

namespace pw {

LivePage::LivePage(Document &document, Sessions &sessions)
    : Page(document), m_sessions(sessions),
      m_disconnect(parts::pushButton("disconnectLive", tr("Disconnect"), this,
                                     [this] { m_sessions.live.disconnectFromCluster(); })),
      m_standing(new Banner("liveStanding")), m_hidden(new Banner("liveHidden")),
      m_contexts(new ContextPicker(sessions.cluster, document.prompts())), m_views(new QStackedWidget),
      m_tabs(parts::tabs("liveTabs")), m_nodes(new LiveNodesTab), m_pods(new LivePodsTab),
      m_log(new LogTab(sessions.cluster)), m_doctor(new DoctorTab(document, sessions.cluster))
{
    QVBoxLayout *layout = startLayout(tr("Live"), {});
    header().addActions({m_disconnect, parts::pushButton("runDoctor", tr("Run the doctor"), this, [this] {
                             if (m_sessions.live.state() == LiveSession::State::NotConnected
                                 && !m_sessions.live.connectToCluster())
                                 return;
                             m_tabs->setCurrentWidget(m_doctor);
                             m_doctor->run();
                         })});
    parts::addTabs(
        m_tabs,
        {{m_nodes, tr("Nodes")}, {m_pods, tr("Pods")}, {m_log, tr("Operator's log")}, {m_doctor, tr("Doctor")}});
    m_views->addWidget(makeInvitation());
    m_views->addWidget(m_tabs);
    layout->addWidget(m_standing);
    layout->addWidget(m_hidden);
    layout->addWidget(m_views, 1);

    connect(&sessions.live, &LiveSession::changed, this, &LivePage::refreshIfVisible);
    connect(m_tabs, &QTabWidget::currentChanged, this, &LivePage::refreshIfVisible);
    connect(m_contexts, &ContextPicker::picked, &sessions.cluster, &ClusterSession::chooseContext);
    connect(m_nodes, &LiveNodesTab::podsRequested, this, &LivePage::showPods);
    connect(m_nodes, &LiveNodesTab::poolRequested, this, [this](const QString &pool) {
        emit placeRequested("Pools", {"pools", pool});
    });
    connect(m_pods, &LivePodsTab::comparisonRequested, this,
            [this](const Value &pod) { emit previewRequested(scenarioOfLive(pod)); });
}

QWidget *LivePage::makeInvitation()
{
    QPushButton *begin = parts::primaryButton("connectLive", tr("Connect"), this, [this] {
        // A refusal is shown as the session's trouble.
        std::ignore = m_sessions.live.connectToCluster();
    });
    return new Card(
        {}, new EmptyState("live", tr("See what runs now"),
                           tr("Podwright watches the nodes, pods and events of this context. It changes nothing."),
                           {m_contexts, begin}));
}

void LivePage::refresh()
{
    const bool isConnected = m_sessions.live.state() != LiveSession::State::NotConnected;
    const ClusterStatePtr state = m_sessions.live.snapshot();
    m_views->setCurrentIndex(isConnected ? 1 : 0);
    m_disconnect->setVisible(isConnected);
    if (!isConnected)
        m_contexts->showContext(m_sessions.cluster.target().context);
    const LiveCost cost =
        state && state->seesNodes ? LiveCost::of(state->capacity, prices(), environment().pricing.own) : LiveCost();
    showStanding(state.get(), cost);
    if (m_tabs->currentWidget() == m_nodes)
        m_nodes->display(state, cost);
    else if (m_tabs->currentWidget() == m_pods)
        m_pods->display(state);
    if (m_tabs->currentWidget() == m_log || !state)
        m_log->display(state);
}

void LivePage::showStanding(const ClusterState *state, const LiveCost &cost)
{
    const LiveSession &live = m_sessions.live;
    m_hidden->display(Severity::Info, state != nullptr ? state->hidden.join(u' ') : QString());
    if (state == nullptr) {
        const bool isConnecting = live.state() == LiveSession::State::Connecting;
        header().setLine(isConnecting ? tr("Connecting to “%1”…").arg(m_sessions.cluster.target().context)
                                      : tr("What runs in the cluster now, and what waits."));
        m_standing->display(isConnecting ? Severity::Warning : Severity::Error, live.trouble());
        return;
    }
    QStringList counts;
    if (state->seesNodes)
        counts << tr("%n node(s)", nullptr, static_cast<int>(state->capacity.nodes.size()));
    counts << tr("%n Ray cluster(s)", nullptr, static_cast<int>(state->capacity.rayClusters.size()))
           << tr("%n Ray pod(s)", nullptr, static_cast<int>(state->rayPods.size()));
    const bool isStale = state->freshness == ClusterState::Freshness::Stale;
    QStringList line{(isStale ? tr("Out of date: %1.") : tr("Watching %1.")).arg(counts.join(", "))};
    if (cost.all > 0) {
        line << (cost.idle > 0 ? tr("%1 an hour, of which %2 is idle.").arg(usdText(cost.all), usdText(cost.idle))
                               : tr("%1 an hour.").arg(usdText(cost.all)))
             << cost.caption;
    }
    header().setLine(line.join(u' '), isStale ? theme::Role::Warning : theme::Role::Muted);
    const QString since = QLocale().toString(state->staleSince.toLocalTime().time(), QLocale::ShortFormat);
    m_standing->display(Severity::Warning,
                        isStale ? tr("This is the cluster as it was at %1. Podwright keeps trying.").arg(since) + u' '
                                      + state->trouble
                                : QString());
}

void LivePage::showPods(const QString &search)
{
    m_tabs->setCurrentWidget(m_pods);
    m_pods->search(search);
}

} // namespace pw
