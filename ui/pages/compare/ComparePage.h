#pragma once

#include "checks/review/Comparison.h"
#include "document/Workspace.h"
#include "pages/compare/BaselineBar.h"
#include "widgets/Banner.h"
#include "widgets/Page.h"

namespace pw {

class Card;
class EmptyState;
class ProposalPanel;

/// Two sets of values, compared by their effect.
class ComparePage : public Page {
    Q_OBJECT

public:
    ComparePage(Document &document, const Workspace &workspace, ClusterSession &cluster);

    void focusSearch() override { m_filter->setFocus(); }

protected:
    void refresh() override;

private:
    /// Runs on a worker.
    using Comparer = std::function<Result<Comparison>(Secrets, const std::stop_token &)>;

    /// Null while there is nothing to compare with.
    [[nodiscard]] Comparer comparer() const;
    void present(const Result<Comparison> &result);
    void showChanges();
    /// A report is for others to read, so it is masked even while the window shows secrets.
    void handOver(const std::function<void(const Comparison &)> &use);
    void save(const QString &suggestion, QString (*format)(const Comparison &));

    QAction *m_share;
    QLineEdit *m_filter;
    BaselineBar *m_baseline;

    Banner *m_notes;
    ProposalPanel *m_panel;
    EmptyState *m_empty;
    Card *m_emptyCard;
    Comparison m_comparison;
    LatestJob m_comparing{this};
    LatestJob m_sharing{this};
};

} // namespace pw
