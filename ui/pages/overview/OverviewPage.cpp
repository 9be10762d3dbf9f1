#include "pages/overview/OverviewPage.h"

#include "operations/live/ClusterState.h"
#include "pages/overview/CapacityRows.h"
#include "pages/overview/StateCards.h"
#include "pages/overview/WorkloadsCard.h"
#include "widgets/FindingCard.h"
#include "widgets/FitCells.h"
#include "widgets/Parts.h"
#include <QHeaderView>

namespace pw {
namespace {

RowView *plainList(const QString &name, const QString &title, int columns, const QString &emptyText)
{
    auto *list = new RowView(name, QStringList(columns));
    list->setAccessibleName(title);
    list->setHeaderHidden(true);
    list->setEmptyText(emptyText);
    list->stretchColumn(1);
    return list;
}

/// The page scrolls as a whole, so a short list shows all its rows.
void showRows(RowView *list, std::vector<TableRow> rows)
{
    constexpr int mostRows = 8;
    list->setRows(std::move(rows));
    const int heading = list->isHeaderHidden() ? 0 : list->header()->sizeHint().height();
    list->setMinimumHeight(
        heading + std::clamp(list->rowCount(), 2, mostRows) * std::max(list->sizeHintForRow(0), theme::section));
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

QHBoxLayout *sideBySide(QWidget *wider, QWidget *narrower)
{
    QHBoxLayout *row = parts::row({wider, narrower});
    row->setSpacing(theme::margin);
    row->setStretch(0, 3);
    row->setStretch(1, 2);
    return row;
}

} // namespace

OverviewPage::OverviewPage(Document &document, Workspace &workspace, LiveSession &live)
    : Page(document), m_live(live), m_fits(document, this),
      m_connect(parts::pushButton("connectOverview", tr("Connect"), this,
                                  [this] {
                                      if (const Result<void> begun = m_live.connectToCluster(); !begun)
                                          emit this->document().failed(begun.error());
                                  })),
      m_state(new StateCards(document, live, m_fits)), m_workloads(new WorkloadsCard(document, workspace, live)),
      m_types(new RowView("overviewTypes", {tr("Type"), tr("Fits"), tr("Share of a node used")})),
      m_capacity(plainList("overviewCapacity", tr("Capacity"), 3, tr("No node pools are described."))),
      m_capacityCard(new Card({}, m_capacity)), m_finding(new FindingCard(document)),
      m_problem(new Card({}, m_finding)),
      m_moreProblems(parts::pushButton("moreProblems", {}, this, [this] { emit commandRequested("nextProblem"); })),
      m_configured(plainList("configured", tr("What is configured"), 2, tr("None"))),
      m_steps(plainList("nextSteps", tr("What to do next"), 2, tr("None")))
{
    setObjectName("overview");
    startLayout(tr("Overview"), {})->addWidget(parts::scrolled(makeCards()), 1);
    header().addActions({m_connect});
    connect(&document, &Document::findingsChanged, this, &OverviewPage::refreshIfVisible);
    connect(&m_fits, &FitFollower::changed, this, &OverviewPage::showTypes);
    connect(&live, &LiveSession::changed, this, &OverviewPage::showLive);
    connect(m_state, &StateCards::commandRequested, this, &Page::commandRequested);
    connect(m_state, &StateCards::costRequested, this, [this] { emit placeRequested("Pools", {"cost"}); });
    connect(m_workloads, &WorkloadsCard::workloadChosen, this, [this](const QString &file) {
        emit placeRequested("Workloads", {"workloads", file});
    });
    connect(m_finding, &FindingCard::placeChosen, this, &Page::findingRequested);
    connect(m_types, &RowView::rowActivated, this,
            [this](int row) { emit formRequested(analysis().instanceTypes().at(static_cast<size_t>(row)).path); });
    connect(m_capacity, &RowView::rowActivated, this, [this] { open(Overview::Topic::Pools); });
    connect(m_configured, &RowView::rowActivated, this,
            [this](int row) { open(m_overview.configured.at(static_cast<size_t>(row)).topic); });
    for (const auto signal : {&RowView::clicked, &RowView::activated}) {
        connect(m_steps, signal, this, [this](const QModelIndex &index) {
            open(m_overview.nextSteps.at(static_cast<size_t>(m_steps->positionOf(index))).topic);
        });
    }
}

QWidget *OverviewPage::makeCards()
{
    m_types->setAccessibleName(tr("Instance types"));
    m_types->setEmptyText(tr("There are no instance types."));
    m_steps->viewport()->setCursor(Qt::PointingHandCursor);
    m_problem->body()->addWidget(m_moreProblems, 0, Qt::AlignLeft);
    auto *cards = new QWidget;
    QVBoxLayout *layout = parts::column(cards);
    layout->setSpacing(theme::margin);
    layout->addWidget(m_state);
    layout->addWidget(m_problem);
    layout->addLayout(sideBySide(new Card(tr("Instance types"), m_types), m_capacityCard), 1);
    layout->addWidget(m_workloads);
    layout->addLayout(
        sideBySide(new Card(tr("What is configured"), m_configured), new Card(tr("What to do next"), m_steps)), 1);
    return cards;
}

void OverviewPage::open(Overview::Topic topic)
{
    using enum Overview::Topic;
    switch (topic) {
    case Cloud:
        return emit formRequested(Path::dotted("global.cloudProvider"));
    case Identity:
        return emit formRequested(Path::dotted("global.auth"));
    case Networking:
        return emit formRequested(Path::dotted("networking"));
    case Patches:
        return emit commandRequested("pagePatches");
    case Pools:
        return emit commandRequested("pagePools");
    case Resources:
        return emit commandRequested("pageResources");
    case Target:
        return emit commandRequested("pageDeploy");
    case Preview:
        return emit commandRequested("pagePreview");
    }
}

void OverviewPage::refresh()
{
    const QString &name = environment().name;
    header().setLine(name.isEmpty() ? tr("What is set up, what is wrong, and what to do next.")
                                    : tr("What %1 is, what is wrong, and what to do next.").arg(name));
    m_overview = Overview::of(environment(), analysis());
    const Redactor redactor = document().redactor();
    std::vector<TableRow> configured;
    for (const Overview::Line &line : m_overview.configured)
        configured.push_back(
            {.key = line.label,
             .cells = {TableCell(line.label).withColor(theme::Role::Muted), redactor.masked(line.text)}});
    showRows(m_configured, std::move(configured));
    std::vector<TableRow> steps;
    for (const Overview::Line &line : m_overview.nextSteps) {
        steps.push_back({.key = line.label,
                         .cells = {TableCell(line.label).withColor(theme::Role::Accent).inBold().withToolTip(line.text),
                                   TableCell(line.text).withColor(theme::Role::Muted)}});
    }
    showRows(m_steps, std::move(steps));
    m_fits.refresh();
    showProblem();
    showTypes();
    showLive();
}

void OverviewPage::showProblem()
{
    const Findings &findings = document().findings();
    const int count = countOf(findings, Severity::Error) + countOf(findings, Severity::Warning);
    m_problem->setHidden(count == 0);
    m_moreProblems->setHidden(count < 2);
    m_moreProblems->setText(tr("Show all %n problem(s)", nullptr, count));
    if (count > 0)
        m_finding->display(*std::ranges::max_element(findings, {}, &Finding::severity));
}

void OverviewPage::showTypes()
{
    std::vector<TableRow> rows;
    for (const InstanceType &type : analysis().instanceTypes()) {
        const TypeFit *fit = m_fits.of(type.name);
        rows.push_back(
            {.key = type.name,
             .cells = {type.name, fit != nullptr ? fitCell(fit) : TableCell::pill(tr("Unknown"), theme::Role::Muted),
                       shareCell(fit)}});
    }
    showRows(m_types, std::move(rows));
    m_state->refresh();
}

void OverviewPage::showLive()
{
    if (!isVisible())
        return;
    const ClusterStatePtr state = m_live.snapshot();
    const bool isLive = state && state->seesNodes && state->seesAllPods;
    m_connect->setVisible(m_live.state() == LiveSession::State::NotConnected);
    m_capacityCard->setTitle(isLive ? tr("Capacity now") : tr("Capacity"));
    m_capacityCard->setNote(!isLive                                       ? tr("As described")
                            : m_live.state() == LiveSession::State::Stale ? tr("Out of date")
                                                                          : tr("What pods request"));
    showRows(m_capacity, isLive ? liveCapacityRows(state->capacity, environment().pools)
                                : describedCapacityRows(environment().pools));
    m_state->refresh();
    m_workloads->refresh();
}

} // namespace pw
