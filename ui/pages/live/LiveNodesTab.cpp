#include "pages/live/LiveNodesTab.h"

#include "itemmodels/RowView.h"
#include "pages/live/Ages.h"
#include "theme/Card.h"
#include "theme/Label.h"
#include "widgets/NodeCards.h"
#include "widgets/Parts.h"

namespace pw {
namespace {

enum WaitingColumn { TitleColumn, OutlookColumn, CauseColumn, PoolButtonColumn, EventsButtonColumn, WaitingColumns };

NodeCard cardOfLoad(const NodeLoad &load)
{
    const Node &node = load.node->node;
    NodeCard card{.name = node.name,
                  .zone = node.zone(),
                  .pool = node.pool,
                  .allocatable = load.allocatable,
                  .isIdle = load.isIdle,
                  .detail = node.labels[sizeLabel].display()};
    for (const NodeLoad::Share &share : load.shares)
        card.loads.push_back({share.rayCluster, share.requested});
    if (!load.node->isReady) {
        card.note = load.node->isStarting() ? LiveNodesTab::tr("Starting") : LiveNodesTab::tr("Not ready");
        card.role = load.node->isStarting() ? theme::Role::Accent : theme::Role::Error;
    } else if (node.isCordoned) {
        card.note = LiveNodesTab::tr("Cordoned");
        card.role = theme::Role::Warning;
    } else if (load.isIdle && load.idleSince.isValid()) {
        card.note = LiveNodesTab::tr("Idle for %1").arg(ageOf(load.idleSince));
        card.role = theme::Role::Warning;
    }
    return card;
}

theme::Role roleOfOutlook(Outlook outlook)
{
    switch (outlook) {
    case Outlook::Never:
    case Outlook::Failing:
        return theme::Role::Error;
    case Outlook::PoolFull:
    case Outlook::Unclear:
    case Outlook::NeedsNode:
        return theme::Role::Warning;
    case Outlook::NodeStarting:
    case Outlook::Starting:
        return theme::Role::Accent;
    case Outlook::Queued:
    case Outlook::Leaving:
        break;
    }
    return theme::Role::Muted;
}

} // namespace

LiveNodesTab::LiveNodesTab()
    : m_nodes(new NodeCards("liveNodes")), m_waiting(new RowView("waitingPods", QStringList(WaitingColumns))),
      m_waitingCard(new Card(tr("Waiting"), m_waiting)), m_explanation(parts::paragraph())
{
    m_waiting->setAccessibleName(tr("Waiting pods"));
    m_waiting->setHeaderHidden(true);
    m_waiting->stretchColumn(CauseColumn);
    m_explanation->setObjectName("waitingReasons");
    m_waitingCard->body()->addWidget(m_explanation);
    for (QLabel *&reason : m_reasons) {
        reason = new Label({}, theme::TextStyle::Small, theme::Role::Muted);
        reason->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_waitingCard->body()->addWidget(reason);
    }
    QVBoxLayout *layout = parts::column(this);
    layout->setSpacing(theme::margin);
    layout->addWidget(m_nodes, 1);
    layout->addWidget(m_waitingCard);

    connect(m_nodes, &NodeCards::nodeActivated, this, &LiveNodesTab::podsRequested);
    connect(m_waiting, &RowView::currentRowChanged, this, &LiveNodesTab::explainChosen);
    connect(m_waiting, &RowView::buttonClicked, this, &LiveNodesTab::act);
    connect(m_waiting, &RowView::rowActivated, this, [this](int row) { act(row, EventsButtonColumn); });
}

void LiveNodesTab::display(const ClusterStatePtr &state, const LiveCost &cost)
{
    m_state = state ? state : std::make_shared<ClusterState>();
    std::vector<NodeCard> cards;
    std::ranges::transform(m_state->capacity.nodes, std::back_inserter(cards), cardOfLoad);
    for (size_t index = 0; const Usd price : cost.nodes) {
        cards.at(index++).detail += price ? " · " + tr("%1 an hour").arg(usdText(price)) : QString();
    }
    m_nodes->setNodes(std::move(cards));
    m_nodes->setStale(m_state->freshness == ClusterState::Freshness::Stale);
    if (!state)
        m_nodes->setEmptyText(tr("Reading the nodes…"));
    else
        m_nodes->setEmptyText(state->seesNodes ? tr("The cluster has no nodes.")
                                               : tr("The nodes are hidden from you."));
    m_waitingCard->setVisible(state != nullptr);
    showWaiting();
}

void LiveNodesTab::showWaiting()
{
    constexpr int mostRowsInView = 4;
    std::vector<TableRow> rows;
    for (const WaitingGroup &group : m_state->waiting) {
        rows.push_back(
            {.key = group.key,
             .cells = {TableCell(group.title()).inBold(),
                       TableCell::pill(outlookTitle(group.outlook), roleOfOutlook(group.outlook)), group.verdict,
                       group.pool.isEmpty() ? TableCell() : TableCell::button(tr("Open the pool")),
                       TableCell::button(tr("Events"))}});
    }
    m_waiting->setRows(std::move(rows));
    m_waiting->setHidden(m_waiting->rowCount() == 0);
    m_waiting->fitHeightToRows(mostRowsInView);
    if (m_waiting->currentPosition() < 0)
        m_waiting->setCurrentPosition(0);
    const auto pending = static_cast<int>(std::ranges::count_if(m_state->rayPods, &WatchedPod::isPending));
    m_waitingCard->setNote(pending == 0 ? tr("No Ray pod that you can see waits.") : tr("%n pod(s)", nullptr, pending));
    explainChosen();
}

void LiveNodesTab::explainChosen()
{
    const int row = m_waiting->currentPosition();
    const WaitingGroup group = row < 0 ? WaitingGroup() : m_state->waiting.at(static_cast<size_t>(row));
    m_explanation->setVisible(row >= 0);
    if (row >= 0)
        m_explanation->setText((group.verdict + u' ' + group.deadlineText(QDateTime::currentDateTimeUtc())).trimmed());
    for (int index = 0; QLabel * reason : m_reasons) {
        reason->setText(group.reasons.value(index++).simplified());
        reason->setHidden(reason->text().isEmpty());
    }
}

void LiveNodesTab::act(int row, int column)
{
    const WaitingGroup group = m_state->waiting.at(static_cast<size_t>(row));
    if (column == PoolButtonColumn)
        emit poolRequested(group.pool);
    else
        emit podsRequested(group.pods.front()->name);
}

} // namespace pw
