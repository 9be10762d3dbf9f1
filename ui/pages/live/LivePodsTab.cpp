#include "pages/live/LivePodsTab.h"

#include "base/Text.h"
#include "itemmodels/RowView.h"
#include "pages/live/Ages.h"
#include "theme/Card.h"
#include "theme/Label.h"
#include "widgets/Parts.h"

namespace pw {
namespace {

TableRow rowOfPod(const WatchedPod &pod)
{
    const bool isFine = pod.state == u"Running" || pod.state == u"Terminating";
    const theme::Role role = pod.isReady ? theme::Role::Added : isFine ? theme::Role::Muted : theme::Role::Warning;
    return {.key = pod.key(),
            .cells = {TableCell(pod.name).withToolTip(pod.key()), TableCell::pill(pod.state, role),
                      pod.rayCluster.isEmpty()
                          ? TableCell(LivePodsTab::tr("The operator")).withColor(theme::Role::Muted)
                          : pod.rayCluster,
                      pod.role, pod.instanceType, pod.node, TableCell::number(pod.restarts),
                      TableCell::number(-static_cast<double>(pod.created.toSecsSinceEpoch()), ageOf(pod.created))}};
}

} // namespace

LivePodsTab::LivePodsTab()
    : m_filter(parts::searchField("podFilter", tr("Filter by pod, Ray cluster, node or state"))),
      m_count(new Label({}, theme::TextStyle::Body, theme::Role::Muted)),
      m_pods(new RowView("livePods", {tr("Pod"), tr("State"), tr("Ray cluster"), tr("Role"), tr("Instance type"),
                                      tr("Node"), tr("Restarts"), tr("Age")})),
      m_events(new RowView("podEvents", {tr("Last seen"), tr("Reason"), tr("Message"), tr("From"), tr("Times")})),
      m_eventsCard(new Card(tr("Events"), m_events)),
      m_compare(parts::pushButton("compareWithModel", tr("Compare with the model"), this, [this] { compareChosen(); }))
{
    m_count->setObjectName("podCount");
    m_pods->setAccessibleName(tr("Pods"));
    m_pods->allowSorting();
    m_pods->stretchColumn(0);
    m_events->setAccessibleName(tr("Events"));
    m_events->stretchColumn(2);
    m_eventsCard->addActions({m_compare});
    QVBoxLayout *layout = parts::column(this);
    QHBoxLayout *top = parts::row({m_filter, m_count});
    top->setStretch(0, 1);
    top->setStretch(1, 1);
    layout->addLayout(top);
    layout->addWidget(parts::splitView("podsAndEvents", m_pods, m_eventsCard, {300, 200}), 1);

    connect(m_filter, &QLineEdit::textChanged, this, &LivePodsTab::showPods);
    connect(m_pods, &RowView::currentRowChanged, this, &LivePodsTab::showEvents);
    connect(m_pods, &RowView::rowActivated, this, &LivePodsTab::compareChosen);
}

void LivePodsTab::display(const ClusterStatePtr &state)
{
    m_state = state ? state : std::make_shared<ClusterState>();
    showPods();
}

void LivePodsTab::search(const QString &text)
{
    m_filter->setText(text);
    m_pods->setFocus();
}

void LivePodsTab::showPods()
{
    // Nobody reads more, and the table is filled twice a second.
    constexpr size_t mostListed = 200;
    const QString sought = m_filter->text();
    WatchedPods found = m_state->operatorPods;
    found.insert(found.end(), m_state->rayPods.begin(), m_state->rayPods.end());
    std::erase_if(found, [&](const WatchedPodPtr &pod) {
        return !sought.isEmpty()
               && !matchesSearch(
                   QStringList{pod->name, pod->rayCluster, pod->node, pod->state, pod->instanceType}.join(u' '),
                   sought);
    });
    const auto count = static_cast<int>(found.size());
    m_count->setText(found.size() > mostListed
                         ? tr("The first %1 of %2 pods. Filter to see the others.").arg(mostListed).arg(count)
                         : tr("%n pod(s)", nullptr, count));
    found.resize(std::min(found.size(), mostListed));
    m_listed = found;
    std::vector<TableRow> rows;
    for (const WatchedPodPtr &pod : m_listed)
        rows.push_back(rowOfPod(*pod));
    m_pods->setEmptyText(sought.isEmpty() ? tr("No pod of the operator is in view.")
                                          : tr("No pod of the operator matches."));
    m_pods->setRows(std::move(rows));
    if (m_pods->currentPosition() < 0)
        m_pods->setCurrentPosition(0);
    showEvents();
}

const WatchedPod *LivePodsTab::chosen() const
{
    const int position = m_pods->currentPosition();
    return position < 0 ? nullptr : m_listed.at(static_cast<size_t>(position)).get();
}

void LivePodsTab::showEvents()
{
    const WatchedPod *pod = chosen();
    const std::optional<PodEvents> events = pod != nullptr ? m_state->eventsOf(*pod) : PodEvents();
    std::vector<TableRow> rows;
    for (const PodEvent &event : events.value_or(PodEvents())) {
        rows.push_back(
            {.key = event.reason,
             .cells = {ageOf(event.time),
                       TableCell(event.reason).withColor(event.isWarning ? theme::Role::Warning : theme::Role::Text),
                       event.message, TableCell(event.source).withColor(theme::Role::Muted),
                       TableCell::number(event.count)}});
    }
    std::ranges::reverse(rows);
    m_events->setRows(std::move(rows));
    m_events->setEmptyText(events ? tr("There are no events. A cluster keeps them for about an hour.")
                                  : tr("You may not list the events here."));
    m_eventsCard->setNote(pod != nullptr ? pod->name : QString());
    m_compare->setVisible(pod != nullptr && !pod->rayCluster.isEmpty());
}

void LivePodsTab::compareChosen()
{
    if (const WatchedPod *pod = chosen(); pod != nullptr && !pod->rayCluster.isEmpty())
        emit comparisonRequested(pod->object());
}

} // namespace pw
