#pragma once

#include "document/Document.h"
#include "itemmodels/RowView.h"
#include "widgets/Parts.h"

namespace pw {

/// Every finding, to filter, go to, fix or silence.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Document &document);

    /// Goes to the next finding, or with -1 to the previous one.
    void step(int direction);
    [[nodiscard]] QAction *fixAction() const { return m_fix; }
    [[nodiscard]] QAction *fixAllAction() const { return m_fixAll; }

signals:
    void findingChosen(const pw::Finding &finding);
    void emptinessChanged(bool isEmpty);

private:
    void refresh();
    void showCurrent();
    void fixCurrent();
    void fixAll();
    void silenceCurrent(bool inProject);
    [[nodiscard]] const Finding *current() const;

    Document &m_document;
    /// The findings of the chosen severities, one for each row.
    Findings m_shown;
    QLabel *m_summary;
    QComboBox *m_severity;
    QLineEdit *m_filter;
    RowView *m_table;
    QLabel *m_detail;
    QAction *m_fix;
    QAction *m_fixAll;
    QAction *m_ignore;
    LatestJob m_fixing{this};
};

} // namespace pw
