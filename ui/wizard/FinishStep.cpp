#include "wizard/FinishStep.h"

#include "operations/ClusterJobs.h"
#include "operations/azure/ManualCommands.h"
#include "operations/helm/OperatorHealth.h"
#include "operations/setup/SetupFolder.h"
#include "pages/resources/JobStep.h"
#include "pages/resources/VerifyStep.h"
#include "widgets/CodeView.h"
#include "yaml/YamlWriter.h"

#include <QTabWidget>

namespace pw {

FinishStep::FinishStep(SetupDraft &draft)
    : SetupStep(draft), m_jobs(new ClusterJobs("verifyJobs", draft.sessions.cluster)),
      m_tabs(parts::tabs("finishTabs")), m_job(new CodeView("firstJob")), m_howToSubmit(parts::paragraph())
{
    m_job->setAccessibleName("job.yaml");
    auto *job = new QWidget;
    QVBoxLayout *jobLayout = parts::column(job);
    jobLayout->addWidget(m_howToSubmit);
    jobLayout->addWidget(m_job, 1);
    const ResourceStep::Context context{draft.document, draft.sessions, *new ChosenResource(draft.document, this)};
    parts::addTabs(m_tabs, {{job, "job.yaml"},
                            {new VerifyStep(context), tr("Verify with Anyscale")},
                            {new JobStep(context), tr("Submit a job")}});
    QVBoxLayout *layout = parts::column(this);
    layout->addWidget(m_jobs);
    layout->addWidget(m_tabs, 1);
}

void FinishStep::enter()
{
    if (!isFinished(Chore::Operator, setup(), document().environment())) {
        m_jobs->report(
            Severity::Info,
            tr("The operator is not deployed yet. %1 in the folder does that.").arg(SetupFolder::scriptFile));
        return;
    }
    m_jobs->start(
        tr("Looking at the operator…"), TaskRunner::Effect::Reads,
        [](const KubeClient &kube, const Target &target, const Task &task) {
            return waitForOperator(kube, target, std::chrono::seconds(0), task);
        },
        [this] { m_jobs->report(Severity::Info, tr("The operator is Ready, so it has registered.")); });
}

void FinishStep::refresh()
{
    const bool knowsCloud = setup().source != Setup::Source::Pasted && setup().resource.cloudForProgram();
    for (int tab = 1; tab < m_tabs->count(); ++tab)
        m_tabs->setTabVisible(tab, knowsCloud);
    const Result<Value> job = firstJob(setup(), analysis());
    m_job->setBytes((job ? toYaml(*job) : job.error().sentence()).toUtf8());
    const QString command = manual::line(manual::submitJob(setup().resource, "job.yaml"));
    m_howToSubmit->setText(tr("This first job is in the folder. Submit it from there with:") + u'\n' + command);
}

} // namespace pw
