#pragma once

#include "wizard/SetupStep.h"

namespace pw {

class CodeView;
class ProposalPanel;
class TaskView;

/// The findings, a previewed pod and ingress, the values, and the plan of the whole deployment.
class ReviewStep : public SetupStep {
    Q_OBJECT

public:
    explicit ReviewStep(SetupDraft &draft);

    void enter() override;

protected:
    void refresh() override;

private:
    QWidget *makePlanTab();
    void showSteps();
    void makePlan();
    void showFindings();

    Banner *m_findings;
    QWidget *m_signIn;
    QWidget *m_chart;
    QLineEdit *m_reference;
    ProposalPanel *m_plan;
    bool m_hasPlan = false;
    TaskView *m_jobs;
    QComboBox *m_type;
    CodeView *m_pod;
    CodeView *m_traffic;
    CodeView *m_values;
};

} // namespace pw
