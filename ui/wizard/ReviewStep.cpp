#include "wizard/ReviewStep.h"

#include "operations/ProposalPanel.h"
#include "operations/SignInBar.h"
#include "remote/helm/Chart.h"
#include "widgets/CodeView.h"
#include "widgets/TaskView.h"
#include "yaml/YamlWriter.h"

#include <QTabWidget>

namespace pw {

ReviewStep::ReviewStep(SetupDraft &draft)
    : SetupStep(draft), m_findings(new Banner("reviewFindings")), m_signIn(new SignInBar(draft.sessions.azure)),
      m_chart(new QWidget), m_reference(new QLineEdit(draft.document.environment().target.chart)),
      m_plan(new ProposalPanel), m_jobs(new TaskView("reviewJobs")), m_type(parts::comboBox("reviewType")),
      m_pod(new CodeView("reviewPod")), m_traffic(new CodeView("reviewTraffic")), m_values(new CodeView("reviewValues"))
{
    auto *pod = new QWidget;
    m_type->setAccessibleName(tr("Instance type"));
    QVBoxLayout *podLayout = parts::column(pod);
    podLayout->addLayout(
        parts::row({m_type, parts::label(tr("A model of the operator's worker pod, after the patches.")), nullptr}));
    podLayout->addWidget(m_pod, 1);
    QTabWidget *tabs = parts::tabs("reviewTabs");
    parts::addTabs(
        tabs,
        {{makePlanTab(), tr("Plan")}, {pod, tr("Pod")}, {m_traffic, tr("Ingress or route")}, {m_values, tr("Values")}});
    m_pod->setAccessibleName(tr("Pod"));
    QVBoxLayout *layout = parts::column(this);
    layout->addWidget(m_findings);
    layout->addWidget(tabs, 1);
    connect(m_type, &QComboBox::activated, this, &ReviewStep::refresh);
    connect(&draft.document, &Document::findingsChanged, this, &ReviewStep::showFindings);
}

QWidget *ReviewStep::makePlanTab()
{
    m_reference->setObjectName("chart");
    m_reference->setPlaceholderText(operatorChart);
    m_plan->setAccessibleName(tr("Plan"));
    formLayout(m_chart)->addRow(tr("C&hart"), m_reference);
    connect(m_reference, &QLineEdit::textEdited, this, [this](const QString &text) {
        draft().sessions.cluster.changeTarget([&](Target &target) { target.chart = text.trimmed(); }, "chart");
        draft().change([](Setup &setup) { setup.reviewedRevision = -1; });
    });
    auto *tab = new QWidget;
    QVBoxLayout *layout = parts::column(tab);
    layout->addWidget(m_signIn);
    QHBoxLayout *top =
        parts::row({parts::pushButton("planSetup", tr("Plan"), this, [this] { makePlan(); }), m_chart, nullptr});
    top->setStretch(1, 3);
    layout->addLayout(top);
    layout->addWidget(m_jobs);
    layout->addWidget(m_plan, 1);
    return tab;
}

void ReviewStep::enter()
{
    if (setup().reviewedRevision >= 0 && m_hasPlan)
        return;
    // Planning fetches the chart, and a cluster without the internet needs another.
    if (setup().isOffline || setup().usesExtension() || !environment().target.chart.isEmpty())
        return makePlan();
    showSteps();
    m_jobs->report(
        Severity::Info,
        tr("Planning fetches Anyscale's public chart, unless you name a mirror, an archive or a folder above."));
}

void ReviewStep::showSteps()
{
    m_plan->setProposal(
        {.sections = {{"steps", tr("Steps"), remainingChores(setup(), environment()).notes.join(u'\n')}}});
}

void ReviewStep::makePlan()
{
    // Until the proposal is there, the steps alone are shown.
    showSteps();
    m_hasPlan = true;
    if (setup().isOffline) {
        m_jobs->report(Severity::Info,
                       tr("Offline there is no cluster to compare with. The exported script takes these steps."));
        return;
    }
    draft().change([](Setup &setup) { setup.reviewedRevision = -1; });
    m_jobs->runner().start(
        tr("Planning…"), TaskRunner::Effect::Reads,
        [site = draft().worksite()](const Task &task) { return planSetup(site, task); },
        [this](const Proposal &proposal) {
            if (!proposal.checkIsFor(environment()))
                return;
            m_plan->setProposal(proposal);
            draft().change([&](Setup &setup) { setup.reviewedRevision = revisionReviewedIn(proposal); });
        });
}

void ReviewStep::showFindings()
{
    constexpr int mostShown = 4;
    Severity worst = Severity::Info;
    QStringList messages;
    for (const Finding &finding : setup().relevant(document().findings())) {
        worst = std::max(worst, finding.severity);
        messages << finding.message;
    }
    m_findings->display(worst, messages.isEmpty() ? tr("No findings.") : messages.mid(0, mostShown).join(u'\n'));
}

void ReviewStep::refresh()
{
    const Redactor redactor = document().redactor();
    const auto previewOf = [&](const Scenario &scenario) {
        const Result<Preview> preview = analysis().preview(scenario);
        return (preview ? toYaml(redactor.masked(preview->object)) : preview.error().sentence()).toUtf8();
    };
    showFindings();
    m_signIn->setVisible(!setup().isOffline && setup().needsAzure() && !draft().sessions.azure.isSignedIn());
    m_chart->setVisible(!setup().usesExtension());
    parts::setItems(m_type, analysis().rendered().instanceTypes.map().keys());
    m_pod->setBytes(previewOf({.instanceType = m_type->currentText(), .role = Scenario::Role::Worker}));
    m_traffic->setBytes(previewOf(
        {.object = setup().traffic == Setup::Traffic::Gateway ? Scenario::Object::Route : Scenario::Object::Ingress}));
    m_values->setBytes(redactor.maskedYaml(document().layers().back().text.utf8));
}

} // namespace pw
