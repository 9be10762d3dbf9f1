#pragma once

#include "operations/azure/Job.h"
#include "pages/resources/ResourceStep.h"

#include "widgets/CodeView.h"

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
    [[nodiscard]] Result<Value> job() const;
    void showJob();
    /// Gives the file; empty if none was written.
    QString save();
    void submit();

    QLineEdit *m_name;
    QLineEdit *m_entrypoint;
    QComboBox *m_head;
    QComboBox *m_worker;
    QSpinBox *m_mostWorkers;
    QLineEdit *m_fallbacks;
    Banner *m_objection;
    CodeView *m_text;
};

} // namespace pw
