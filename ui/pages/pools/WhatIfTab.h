#pragma once

#include "itemmodels/RowView.h"
#include "scheduling/Incident.h"
#include "widgets/Banner.h"
#include "widgets/Page.h"

class QSlider;

namespace pw {

class Card;
class NodeCards;
class Pill;

/// Places a workload, the project's, a pasted one or a sample's, and lets something happen to it or to the pools.
class WhatIfTab : public Page {
    Q_OBJECT

public:
    explicit WhatIfTab(Document &document);
    /// The path ends in the name of one of the project's workload files.
    void reveal(const Path &path) override;

protected:
    void refresh() override;

private:
    void askForWorkload();
    void offerSources();
    void chooseSource(int index);
    void offerTargets();
    void present(const Result<WhatIf> &result);
    void showCounts(const WhatIf &result);
    void showTroubles(const WhatIf &result);
    [[nodiscard]] Incident incident() const;

    /// Absent while the user's own workload and pools are shown.
    Value m_sample;
    /// Empty unless one of the project's workloads is shown.
    QString m_file;
    QByteArray m_ownText;
    List m_ownWorkload;
    std::vector<NodePool> m_pools;
    QComboBox *m_source;
    QComboBox *m_event;
    QComboBox *m_expander;
    QLineEdit *m_size;
    QComboBox *m_target;
    QSlider *m_count;
    QLabel *m_countText;
    Pill *m_running;
    Pill *m_pending;
    Pill *m_lost;
    Pill *m_added;
    Pill *m_removed;
    Pill *m_cost;
    Banner *m_summary;
    NodeCards *m_nodes;
    RowView *m_troubles;
    Card *m_troublesCard;
    LatestJob m_simulating{this};
};

} // namespace pw
