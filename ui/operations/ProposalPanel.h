#pragma once

#include "operations/Outline.h"
#include "remote/Task.h"
#include "widgets/Parts.h"

class QScrollArea;

namespace pw {

class Card;
class CodeView;
class OutlineList;

/// Shows any proposal: its checks and objects as a list with their states, beside the diff of one of them.
class ProposalPanel : public QWidget {
    Q_OBJECT

public:
    ProposalPanel();

    void setProposal(const Proposal &proposal);
    /// For what is shown anew as the values change: the entry in view stays.
    void setOutline(const Outline &outline, const Verdicts &checks = {});
    /// While the proposal is applied, an object's state becomes what has happened to it. One in trouble is brought up.
    void showProgress(const Progress &progress);
    /// Whether it shows why an object or a hook has failed.
    [[nodiscard]] bool explainsFailure() const;

private:
    /// The last report on its objects; null until each of them has one.
    [[nodiscard]] const Progress *progressOf(const Outline::Entry &entry) const;
    [[nodiscard]] int firstEntryRow() const { return m_checks.empty() ? 0 : 1; }
    void showTallies();
    void showRows();
    void showCurrent();

    Outline m_outline;
    Verdicts m_checks;
    QHash<QString, Progress> m_progress;
    QWidget *m_tallies;
    OutlineList *m_list;
    QWidget *m_listCard;
    Card *m_detail;
    QLabel *m_remark;
    CodeView *m_diff;
    QScrollArea *m_checkLines;
};

} // namespace pw
