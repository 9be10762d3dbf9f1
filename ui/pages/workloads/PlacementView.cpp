#include "pages/workloads/PlacementView.h"

#include "document/Document.h"
#include "itemmodels/RowView.h"
#include "theme/Card.h"
#include "widgets/FindingCard.h"
#include "widgets/NodeCards.h"
#include "widgets/Parts.h"
#include "widgets/SimulatedCards.h"

namespace pw {

PlacementView::PlacementView(Document &document)
    : m_document(document), m_nodes(new NodeCards("placedNodes")),
      m_groups(new RowView("placedGroups", {tr("Group"), tr("Pods placed"), tr("Pools")})),
      m_verdict(new Card({}, m_groups))
{
    m_groups->setAccessibleName(tr("Node groups"));
    m_groups->setEmptyText(tr("There are no groups."));
    parts::column(this)->addWidget(parts::splitAcross("placementColumns", m_verdict, m_nodes, {420, 620}));
}

void PlacementView::display(const WorkloadDocument &workload, const Waypoint &point)
{
    const std::shared_ptr<const Launch> &launch = point.attempt.launch;
    std::vector<NodeCard> cards = launch ? nodeCardsOf(launch->placement) : std::vector<NodeCard>();
    std::erase_if(cards, [](const NodeCard &card) {
        return std::ranges::all_of(card.loads, &QString::isEmpty, &NodeCard::Load::owner);
    });
    m_nodes->setNodes(std::move(cards));
    m_nodes->setEmptyText(tr("No pod is placed."));
    showGroups(workload, point);
    if (m_notes != nullptr) {
        // One of its buttons may be what led here.
        m_notes->hide();
        m_notes->deleteLater();
    }
    m_notes = parts::scrolled(makeNotes(workload, point));
    m_verdict->body()->addWidget(m_notes, 1);
}

void PlacementView::showGroups(const WorkloadDocument &workload, const Waypoint &point)
{
    constexpr int mostRowsInView = 4;
    const std::shared_ptr<const Launch> &launch = point.attempt.launch;
    std::vector<TableRow> rows;
    for (size_t index = 0; launch && index < launch->groups.size(); ++index) {
        const Launch::Group &group = launch->groups[index];
        const QString name = workload.spec.configs.at(static_cast<size_t>(point.config)).groups.at(index).name;
        QStringList where = group.pools;
        if (group.fallenBack > 0)
            where << tr("%n on demand", nullptr, group.fallenBack);
        rows.push_back({.key = name,
                        .cells = {name,
                                  TableCell(tr("%1 of %2").arg(group.placed).arg(group.wanted))
                                      .withColor(group.placed < group.wanted ? theme::Role::Error : theme::Role::Text),
                                  where.join(", ")}});
    }
    m_groups->setRows(std::move(rows));
    m_groups->setVisible(launch != nullptr);
    m_groups->fitHeightToRows(mostRowsInView);
}

QWidget *PlacementView::makeNotes(const WorkloadDocument &workload, const Waypoint &point)
{
    constexpr size_t mostFindings = 8;
    auto *notes = new QWidget;
    notes->setObjectName("placementNotes");
    QVBoxLayout *layout = parts::column(notes);
    const Attempt &attempt = point.attempt;
    Findings findings = workload.findings;
    findings.insert(findings.end(), attempt.findings.begin(), attempt.findings.end());
    findings = bySeverity(findings);
    findings.resize(std::min(findings.size(), mostFindings));
    const auto place = m_document.layers().size() + m_document.project().workloadFiles.indexOf(workload.file);
    QStringList rest = attempt.reasons;
    for (Finding &finding : findings) {
        rest.removeAll(finding.message);
        if (finding.fix)
            finding.fix->layer = static_cast<int>(place);
        // A remedy changes the environment that is shown.
        if (point.environment != m_document.activeEnvironment())
            finding.details.reset();
        auto *card = new FindingCard(m_document);
        card->display(finding);
        connect(card, &FindingCard::placeChosen, this,
                [this](const Finding &chosen) { emit placeChosen(chosen.origin); });
        layout->addWidget(card);
    }
    if (attempt.prospect == Prospect::Runs) {
        rest << (attempt.startSeconds > 0
                     ? tr("It starts after about %1, which new nodes take.").arg(waitText(attempt.startSeconds))
                     : tr("It starts on the nodes that are there, if nothing else runs on them."));
    }
    if (attempt.prospect == Prospect::Runs) {
        const QString cost = attempt.usdPerHour() ? tr("Its nodes cost %1 an hour.").arg(usdText(attempt.usdPerHour()))
                                                  : tr("What its nodes cost is unknown.");
        rest << cost + u' ' + attempt.launch->placement.priceCaption;
    }
    for (const QString &sentence : std::as_const(rest))
        layout->addWidget(parts::paragraph(sentence));
    for (const QString &assumption : attempt.assumptions)
        layout->addWidget(parts::paragraph(assumption, true));
    layout->addStretch(1);
    return notes;
}

} // namespace pw
