#include "pages/deploy/PendingTab.h"

#include "operations/helm/PendingPods.h"

namespace pw {

PendingTab::PendingTab(Document &document, ClusterJobs &jobs)
    : m_document(document), m_jobs(jobs),
      m_pods(parts::table("pendingPods", {tr("Pod"), tr("Instance type"), tr("Why it waits")})),
      m_explanation(parts::paragraph())
{
    m_pods->setAccessibleName(tr("Pending pods"));
    m_explanation->setObjectName("pendingReasons");
    m_explanation->setAlignment(Qt::AlignTop);
    QVBoxLayout *layout = parts::column(this);
    layout->addLayout(parts::row({parts::pushButton("readPending", tr("Refresh"), this, [this] { read(); }), nullptr}));
    layout->addWidget(m_pods, 1);
    layout->addWidget(parts::scrolled(m_explanation), 1);
    connect(m_pods, &QTreeWidget::currentItemChanged, this,
            [this] { m_explanation->setText(m_explanations.value(parts::currentRow(m_pods))); });
    forget();
}

void PendingTab::forget()
{
    m_pods->clear();
    m_explanations.clear();
    m_explanation->clear();
    parts::setEmptyText(m_pods, tr("Refresh reads the Pending pods from the cluster."));
}

void PendingTab::read()
{
    m_jobs.start(
        tr("Reading the pods…"), TaskRunner::Effect::Reads,
        [analysis = m_document.analysis(),
         pools = m_document.environment().pools](const KubeClient &kube, const Target &target, const Task &task) {
            return explainPendingPods(kube, target, analysis->values().user, pools, task);
        },
        [this](const std::vector<PendingPod> &pods) {
            forget();
            parts::setRowCount(m_pods, static_cast<int>(pods.size()));
            for (int row = 0; const PendingPod &pod : pods) {
                parts::setRow(m_pods->topLevelItem(row++), {pod.name, pod.instanceType, pod.verdict});
                m_explanations << (QStringList{pod.verdict} + pod.reasons).join("\n\n");
            }
            m_pods->setCurrentItem(m_pods->topLevelItem(0));
            parts::setEmptyText(m_pods, tr("None of the operator's pods is Pending."));
        });
}

} // namespace pw
