#pragma once

#include "document/Sessions.h"
#include "itemmodels/RowView.h"
#include "widgets/FormDialog.h"

namespace pw {

class ClusterJobs;
struct WatchedPod;

/// Lists the operator's pods and ingresses, from the cluster or from a file, and hands over the one that the user
/// picks. It shows itself, and connects to the cluster.
class LiveBaseDialog : public FormDialog {
    Q_OBJECT

public:
    LiveBaseDialog(QWidget *parent, Document &document, Sessions &sessions,
                   const std::function<void(const Value &)> &take);

private:
    void readCluster();
    void readFile();
    void followPods();
    void fill();
    [[nodiscard]] Value chosen() const;

    Document &m_document;
    Sessions &m_sessions;
    ClusterJobs *m_jobs;
    RowView *m_table;
    /// The rows are these, and then the objects.
    std::vector<std::shared_ptr<const WatchedPod>> m_pods;
    List m_objects;
    bool m_showsFile = false;
};

} // namespace pw
