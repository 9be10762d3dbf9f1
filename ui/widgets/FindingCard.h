#pragma once

#include "document/Document.h"
#include "itemmodels/RowView.h"
#include "theme/Label.h"
#include "theme/Pill.h"

class QPushButton;
class QToolButton;

namespace pw {

/// One finding: a headline, its facts in a small table, and a button for each remedy. It has no ground of its own.
class FindingCard : public QWidget {
    Q_OBJECT

public:
    explicit FindingCard(Document &document);

    void display(const Finding &finding);

signals:
    void placeChosen(const pw::Finding &finding);

private:
    void showFacts();
    void takeRemedy(int row);

    Document &m_document;
    Finding m_finding;
    FindingDetails m_details;
    Pill *m_severity;
    QLabel *m_headline;
    QToolButton *m_place;
    QLabel *m_note;
    RowView *m_facts;
    QLabel *m_reason;
    QPushButton *m_fix;
};

/// Shows what the finding's fix would change, and makes the change on consent.
void offerFix(QWidget *parent, Document &document, const Finding &finding);

/// "Error", "Warning" or "Hint".
QString severityTitle(Severity severity);

} // namespace pw
