#pragma once

#include "wizard/SetupStep.h"

class QTabWidget;

namespace pw {

class ClusterJobs;
class CodeView;

/// Verifies the installation, and shows a first job.
class FinishStep : public SetupStep {
    Q_OBJECT

public:
    explicit FinishStep(SetupDraft &draft);

    void enter() override;

protected:
    void refresh() override;

private:
    ClusterJobs *m_jobs;
    QTabWidget *m_tabs;
    CodeView *m_job;
    QLabel *m_howToSubmit;
};

} // namespace pw
