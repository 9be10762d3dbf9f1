#pragma once

#include "itemmodels/RowView.h"
#include "scheduling/cost/Optimiser.h"
#include "widgets/Page.h"

class QCheckBox;
class QMenu;
class QPushButton;

namespace pw {

class Banner;
class Card;
class EmptyState;
class Pill;
class PriceBar;

/// The cheapest pools for the project's workloads, beside today's, and the step that takes them.
class OptimiserTab : public Page {
    Q_OBJECT

public:
    explicit OptimiserTab(Document &document);

protected:
    void refresh() override;

private:
    QWidget *makeResult();
    void listWorkloads();
    void showSaving();
    void present(const Result<Optimum> &found);
    void showTypes();
    void takeProposal();

    PriceBar *m_prices;
    QCheckBox *m_burstable;
    QCheckBox *m_metal;
    Pill *m_saving;
    QPushButton *m_take;
    QPushButton *m_addWorkloads;
    EmptyState *m_nothing;
    QWidget *m_result = nullptr;
    RowView *m_today;
    RowView *m_proposed;
    RowView *m_types;
    Card *m_todayCard;
    Card *m_proposedCard;
    Card *m_typesCard;
    Banner *m_notes;
    QMenu *m_workloads;
    /// The files that the user has taken the tick from.
    QSet<QString> m_leftOut;
    Optimum m_optimum;
    LatestJob m_searching{this};
};

} // namespace pw
