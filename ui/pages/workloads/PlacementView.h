#pragma once

#include "pages/workloads/Waypoint.h"

#include <QWidget>

namespace pw {

class Card;
class Document;
class NodeCards;
class RowView;

/// Where a workload's pods land on one environment, beside why they do not and what was assumed.
class PlacementView : public QWidget {
    Q_OBJECT

public:
    explicit PlacementView(Document &document);
    void display(const WorkloadDocument &workload, const Waypoint &point);

signals:
    void placeChosen(const pw::Origin &origin);

private:
    void showGroups(const WorkloadDocument &workload, const Waypoint &point);
    [[nodiscard]] QWidget *makeNotes(const WorkloadDocument &workload, const Waypoint &point);

    Document &m_document;
    NodeCards *m_nodes;
    RowView *m_groups;
    Card *m_verdict;
    QWidget *m_notes = nullptr;
};

} // namespace pw
