#pragma once

#include "itemmodels/RowView.h"
#include "widgets/Banner.h"
#include "widgets/Page.h"

class QSortFilterProxyModel;
class QTableView;

namespace pw {

class Card;
class FitModel;
class StackedChart;
struct FitAccount;
struct PodNeeds;

/// The fit matrix, and for the chosen cell its reasons, assumptions and the use of a node.
class FitTab : public Page {
    Q_OBJECT

public:
    /// `empty` stands in while there is no worker pool.
    FitTab(Document &document, QWidget *empty);

protected:
    void refresh() override;

private:
    QWidget *makeMatrix();
    QWidget *makeDetails();
    void showChosen();
    void showNodeUse(const NodePool &pool, const FitAccount &account, const PodNeeds &pod);
    [[nodiscard]] QModelIndex chosenCell() const;

    QWidget *m_empty;
    QWidget *m_content = nullptr;
    FitModel *m_model;
    QSortFilterProxyModel *m_shown;
    QTableView *m_matrix;
    Banner *m_caveats;
    Card *m_chosen;
    QAction *m_preview;
    Banner *m_verdict;
    QLabel *m_assumptions;
    StackedChart *m_chart;
    RowView *m_figures;
    LatestJob m_fitting{this};
};

} // namespace pw
