#include "pages/pools/CostTab.h"

#include "pages/pools/PriceBar.h"
#include "theme/Card.h"
#include "widgets/FitCells.h"
#include "widgets/Parts.h"

namespace pw {

CostTab::CostTab(Document &document, QWidget *empty)
    : Page(document), m_empty(empty), m_content(new QWidget), m_prices(new PriceBar(document)),
      m_now(new StatCard("costNow", tr("An hour now"))), m_least(new StatCard("costLeast", tr("At least"))),
      m_most(new StatCard("costMost", tr("At most"))),
      m_pools(new RowView("poolCosts", {tr("Pool"), tr("Size"), tr("One node"), tr("Nodes"), tr("Now"), tr("At least"),
                                        tr("At most")})),
      m_pods(new RowView("podCosts", {tr("Instance type"), tr("Pool"), tr("Size"), tr("A pod"), tr("Stranded")})),
      m_fits(document, this)
{
    m_pools->setAccessibleName(tr("Cost of the pools"));
    m_pods->setAccessibleName(tr("Cost of one pod"));
    m_pods->setEmptyText(tr("No instance type fits a pool."));
    m_pools->stretchColumn(1);
    for (RowView *table : {m_pools, m_pods})
        table->allowSorting();
    QHBoxLayout *figures = parts::row({m_now, m_least, m_most});
    figures->setSpacing(theme::margin);
    for (StatCard *card : {m_now, m_least, m_most}) {
        card->setToolTip(tr("Look for cheaper pools"));
        connect(card, &StatCard::clicked, this, &CostTab::optimiserRequested);
    }
    auto *pools = new Card(tr("Pools"), m_pools);
    pools->setNote(tr("US dollars for an hour, for the machines alone"));
    auto *pods = new Card(tr("One pod"), m_pods);
    pods->setNote(tr("On a node that is full of such pods"));
    auto *cards = new QWidget;
    QVBoxLayout *column = parts::column(cards);
    column->setSpacing(theme::margin);
    column->addLayout(figures);
    column->addWidget(pools);
    column->addWidget(pods);
    column->addStretch(1);
    QVBoxLayout *content = parts::column(m_content);
    content->addWidget(m_prices);
    content->addWidget(parts::scrolled(cards), 1);
    QVBoxLayout *layout = parts::column(this);
    layout->addWidget(m_empty, 1);
    layout->addWidget(m_content, 1);
    connect(&m_fits, &FitFollower::changed, this, &CostTab::showPods);
}

void CostTab::refresh()
{
    m_empty->setVisible(environment().pools.empty());
    m_content->setHidden(environment().pools.empty());
    m_prices->refresh();
    m_fits.refresh();
    m_pricing.start([this, pools = pricedPools()](const std::stop_token &) {
        return [this, costs = PoolCost::allOf(pools)] { showPools(costs); };
    });
}

void CostTab::showPools(const std::vector<PoolCost> &costs)
{
    constexpr int mostRowsInView = 12;
    std::vector<TableRow> rows;
    rows.reserve(costs.size());
    for (const PoolCost &cost : costs) {
        TableCell most = priceCell(cost.most);
        most.text = cost.mostText();
        rows.push_back({.key = cost.pool,
                        .cells = {cost.pool,
                                  cost.size.isEmpty() ? TableCell(tr("Varies")).withColor(theme::Role::Muted)
                                                      : TableCell(cost.size),
                                  cost.size.isEmpty() ? TableCell() : priceCell(cost.node),
                                  TableCell::number(cost.nodes), priceCell(cost.now), priceCell(cost.least), most}});
    }
    m_pools->setRows(std::move(rows));
    m_pools->fitHeightToRows(mostRowsInView);
    const PoolCost sum = PoolCost::sumOf(costs);
    const auto show = [&](StatCard *card, Usd PoolCost::*measure, const QString &figure) {
        const auto unknown =
            static_cast<int>(std::ranges::count_if(costs, [&](const PoolCost &each) { return !(each.*measure); }));
        card->display(figure,
                      sum.*measure ? tr("%1 for a month of 730 hours").arg(monthlyText(sum.*measure))
                                   : tr("%n pool(s) without a figure", nullptr, unknown),
                      sum.*measure ? theme::Role::Text : theme::Role::Muted);
    };
    show(m_now, &PoolCost::now, usdText(sum.now));
    show(m_least, &PoolCost::least, usdText(sum.least));
    show(m_most, &PoolCost::most, sum.mostText());
}

void CostTab::showPods()
{
    constexpr int mostRowsInView = 12;
    std::vector<TableRow> rows;
    for (const InstanceType &type : analysis().instanceTypes()) {
        const TypeFit *fit = m_fits.of(type.name);
        if (fit == nullptr || !fit->fit.fits())
            continue;
        const double stranded = 1 - fit->share();
        rows.push_back(
            {.key = type.name,
             .cells = {type.name, fit->pool, fit->size, podPriceCell(fit),
                       TableCell::bar({{stranded, fit->isWasteful() ? theme::Role::Warning : theme::Role::Muted, {}}},
                                      QStringLiteral("%1%").arg(qRound(100 * stranded)))}});
    }
    m_pods->setRows(std::move(rows));
    m_pods->fitHeightToRows(mostRowsInView);
}

} // namespace pw
