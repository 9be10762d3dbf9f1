#pragma once

#include "theme/Strip.h"
#include "widgets/FindingCard.h"
#include "widgets/Parts.h"

namespace pw {

/// Every finding, to filter, go to, fix or silence. Folded, it is one line that counts them.
class ProblemsPanel : public Strip {
    Q_OBJECT

public:
    /// `opener` is the checkable command that unfolds it. `aside` takes the rest of the folded line.
    ProblemsPanel(Document &document, QAction *opener, QWidget *aside);

    /// Goes to the next finding, or with -1 to the previous one.
    void step(int direction);
    void fixCurrent();
    [[nodiscard]] QAction *fixAllAction() const { return m_fixAll; }

signals:
    void findingChosen(const pw::Finding &finding);

private:
    [[nodiscard]] QWidget *makeBody();
    void unfold();
    void count();
    void list();
    void showCurrent();
    void fixAll();
    void silenceCurrent(bool inProject);
    [[nodiscard]] const Finding *current() const;

    Document &m_document;
    QAction *m_opener;
    /// The findings of the chosen severities, one for each row.
    Findings m_shown;
    Pill *m_errors;
    Pill *m_warnings;
    Pill *m_hints;
    QComboBox *m_severity;
    QLineEdit *m_filter;
    RowView *m_table;
    FindingCard *m_card;
    QAction *m_fixAll;
    QAction *m_ignore;
    QWidget *m_aside;
    QWidget *m_tools = nullptr;
    QWidget *m_body = nullptr;
    LatestJob m_fixing{this};
};

} // namespace pw
