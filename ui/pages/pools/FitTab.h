#pragma once

#include "itemmodels/RowView.h"
#include "widgets/Banner.h"
#include "widgets/Page.h"

class QSortFilterProxyModel;
class QTableView;

namespace pw {

class FitModel;
class ShareChart;
struct FitAccount;
struct PodNeeds;

/// The fit matrix, and for the chosen cell its reasons, assumptions and the use of a node.
class FitTab : public Page {
    Q_OBJECT

public:
    explicit FitTab(Document &document);

protected:
    void refresh() override;

private:
    void showChosen();
    void showNodeUse(const NodePool &pool, const FitAccount &account, const PodNeeds &pod);

    FitModel *m_model;
    QSortFilterProxyModel *m_shown;
    QTableView *m_matrix;
    Banner *m_verdict;
    QLabel *m_assumptions;
    ShareChart *m_chart;
    RowView *m_figures;
    LatestJob m_fitting{this};
};

} // namespace pw
