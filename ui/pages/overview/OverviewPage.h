#pragma once

#include "document/FitFollower.h"
#include "document/Sessions.h"
#include "project/Overview.h"
#include "widgets/Page.h"

class QPushButton;

namespace pw {

class Card;
class FindingCard;
class RowView;
class StateCards;
class WorkloadsCard;
class Workspace;

/// What an environment is, what is wrong and what to do next.
class OverviewPage : public Page {
    Q_OBJECT

public:
    OverviewPage(Document &document, Workspace &workspace, LiveSession &live);

protected:
    void refresh() override;

private:
    [[nodiscard]] QWidget *makeCards();
    void showTypes();
    void showLive();
    void showProblem();
    void open(Overview::Topic topic);

    LiveSession &m_live;
    FitFollower m_fits;
    Overview m_overview;
    QPushButton *m_connect;
    StateCards *m_state;
    WorkloadsCard *m_workloads;
    RowView *m_types;
    RowView *m_capacity;
    Card *m_capacityCard;
    FindingCard *m_finding;
    Card *m_problem;
    QPushButton *m_moreProblems;
    RowView *m_configured;
    RowView *m_steps;
};

} // namespace pw
