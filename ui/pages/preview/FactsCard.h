#pragma once

#include "chart/analysis/PodFacts.h"
#include "document/Document.h"
#include "itemmodels/RowView.h"
#include "theme/Card.h"

class QPushButton;

namespace pw {

/// Where the model of the operator's pod differs from a live one, and the way to let fit use the real figures.
class FactsCard : public Card {
    Q_OBJECT

public:
    explicit FactsCard(Document &document);
    void display(const PodFacts &facts);

private:
    void adoptFigures();

    Document &m_document;
    RowView *m_table;
    QPushButton *m_adopt;
    QLabel *m_objection;
    MeasuredPods m_measured;
};

} // namespace pw
