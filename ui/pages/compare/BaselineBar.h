#pragma once

#include "document/ClusterSession.h"
#include "document/Workspace.h"
#include "widgets/TaskView.h"

class QComboBox;
class QLineEdit;
class QPushButton;

namespace pw {

/// Chooses what the open values are compared with, and fetches it if it lies in git or in the cluster.
class BaselineBar : public QWidget {
    Q_OBJECT

public:
    struct Baseline {
        /// Runs on a worker.
        std::function<Result<Environment>()> read;
        /// Empty for the names of its files.
        QString name;
    };

    /// `trailing` stands at the end of the row.
    BaselineBar(Document &document, const Workspace &workspace, ClusterSession &cluster, QWidget *trailing);

    /// Nothing while it has yet to be chosen or fetched.
    [[nodiscard]] std::optional<Baseline> baseline() const;

signals:
    void changed();

private:
    enum class Kind { Saved, WithoutLastLayer, OtherFiles, OtherEnvironment, Git, Release, ChartVersion };

    [[nodiscard]] Kind kind() const;
    void choose();
    void chooseFiles();
    void fetch();
    void showFields();

    Document &m_document;
    const Workspace &m_workspace;
    ClusterSession &m_cluster;
    QStringList m_otherFiles;
    std::optional<Baseline> m_fetched;
    QComboBox *m_kind;
    QComboBox *m_environment;
    QLineEdit *m_ref;
    QLineEdit *m_version;
    QPushButton *m_chooseFiles;
    QPushButton *m_fetch;
    TaskView *m_fetching;
};

} // namespace pw
