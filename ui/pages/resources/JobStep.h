#pragma once

#include "operations/azure/Job.h"
#include "pages/resources/ResourceStep.h"

#include "widgets/CodeView.h"

class QGridLayout;
class QSpinBox;

namespace pw {

/// Writes a job.yaml for the resource, and submits it.
class JobStep : public ResourceStep {
    Q_OBJECT

public:
    explicit JobStep(const Context &context);

protected:
    void refresh() override;

private:
    /// The controls for one cloud resource.
    struct NodeRow {
        JobResource resource;
        QLabel *name = nullptr;
        QComboBox *head = nullptr;
        QComboBox *worker = nullptr;
        QSpinBox *least = nullptr;
        QSpinBox *most = nullptr;

        [[nodiscard]] JobResource chosen() const;
    };

    void addRow();
    void showResources();
    [[nodiscard]] Result<Value> job() const;
    void showJob();
    /// Gives the file; empty if none was written.
    QString save();
    void submit();

    QLineEdit *m_name;
    QLineEdit *m_entrypoint;
    QLineEdit *m_fallbacks;
    QGridLayout *m_nodes;
    /// Those beyond the resources that are named are hidden.
    std::vector<NodeRow> m_rows;
    Banner *m_objection;
    CodeView *m_text;
};

} // namespace pw
