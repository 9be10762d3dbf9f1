#pragma once

#include "checks/review/Comparison.h"
#include "document/Workspace.h"
#include "widgets/Banner.h"
#include "widgets/Page.h"

namespace pw {

/// Two sets of values, compared by their effect.
class ComparePage : public Page {
    Q_OBJECT

public:
    ComparePage(Document &document, const Workspace &workspace);

    void focusSearch() override { m_filter->setFocus(); }

protected:
    void refresh() override;

private:
    enum Base { Saved, WithoutLastLayer, OtherFiles };

    /// Runs on a worker.
    using Comparer = std::function<Result<Comparison>(Secrets, const std::stop_token &)>;

    [[nodiscard]] Comparer comparer() const;
    void chooseFiles();
    void present(const Result<Comparison> &result);
    void fillTable();
    void showCurrent();
    /// A report is for others to read, so it is masked even while the window shows secrets.
    void handOver(const std::function<void(const Comparison &)> &use);
    void save(const QString &suggestion, QString (*format)(const Comparison &));

    const Workspace &m_workspace;
    QStringList m_otherFiles;
    Comparison m_shown;
    QComboBox *m_base;
    QPushButton *m_choose;
    QAction *m_share;
    QLineEdit *m_filter;
    QLabel *m_sides;
    Banner *m_notes;
    QTreeWidget *m_table;
    QLabel *m_detail;
    LatestJob m_comparing{this};
    LatestJob m_sharing{this};
};

} // namespace pw
