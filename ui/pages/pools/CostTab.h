#pragma once

#include "document/FitFollower.h"
#include "itemmodels/RowView.h"
#include "scheduling/cost/PoolCost.h"
#include "widgets/Page.h"

namespace pw {

class PriceBar;
class StatCard;

/// What the pools cost now, at their least and at their most, and what one pod of each instance type costs.
class CostTab : public Page {
    Q_OBJECT

public:
    /// `empty` stands in while there is no pool.
    CostTab(Document &document, QWidget *empty);

signals:
    void optimiserRequested();

protected:
    void refresh() override;

private:
    void showPools(const std::vector<PoolCost> &costs);
    void showPods();

    QWidget *m_empty;
    QWidget *m_content;
    PriceBar *m_prices;
    StatCard *m_now;
    StatCard *m_least;
    StatCard *m_most;
    RowView *m_pools;
    RowView *m_pods;
    FitFollower m_fits;
    LatestJob m_pricing{this};
};

} // namespace pw
