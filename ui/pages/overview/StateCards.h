#pragma once

#include "document/FitFollower.h"
#include "document/Sessions.h"
#include "theme/Card.h"

namespace pw {

/// The Overview's row of figures.
class StateCards : public QWidget {
    Q_OBJECT

public:
    StateCards(Document &document, LiveSession &live, const FitFollower &fits);

    void refresh();

signals:
    void commandRequested(const QString &name);
    void costRequested();

private:
    StatCard *addCard(const QString &name, const QString &caption, const QString &command);
    void showOperator();
    void showUndeployed();
    void showTypes();
    void showPools();
    void showCost();

    Document &m_document;
    LiveSession &m_live;
    const FitFollower &m_fits;
    StatCard *m_operator = nullptr;
    StatCard *m_undeployed = nullptr;
    StatCard *m_types = nullptr;
    StatCard *m_pools = nullptr;
    StatCard *m_cost = nullptr;
    /// What m_undeployed was last worked out from.
    std::pair<std::shared_ptr<const void>, AnalysisPtr> m_compared;
    LatestJob m_comparing{this};
    LatestJob m_pricing{this};
};

} // namespace pw
