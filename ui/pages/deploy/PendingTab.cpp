#include "pages/deploy/PendingTab.h"

#include "operations/helm/PendingPods.h"

namespace pw {

PendingTab::PendingTab(Document &document, ClusterJobs &jobs)
    : m_document(document), m_jobs(jobs),
      m_pods(new RowView("pendingPods", {tr("Pod"), tr("Instance type"), tr("Why it waits")})),
      m_explanation(parts::paragraph()), m_hidden(parts::paragraph())
{
    m_pods->setAccessibleName(tr("Pending pods"));
    m_pods->allowSorting();
    m_explanation->setObjectName("pendingReasons");
    m_explanation->setAlignment(Qt::AlignTop);
    QVBoxLayout *layout = parts::column(this);
    m_hidden->setObjectName("pendingHidden");
    QHBoxLayout *top =
        parts::row({parts::pushButton("readPending", tr("Refresh"), this, [this] { read(); }), m_hidden});
    top->setStretchFactor(m_hidden, 1);
    layout->addLayout(top);
    layout->addWidget(m_pods, 1);
    layout->addWidget(parts::scrolled(m_explanation), 1);
    connect(m_pods, &RowView::currentRowChanged, this, &PendingTab::explain);
    forget();
}

void PendingTab::explain()
{
    m_explanation->setText(m_pods->currentRow().payload.toString());
}

void PendingTab::forget()
{
    m_pods->setRows({});
    m_explanation->clear();
    m_hidden->clear();
    m_pods->setEmptyText(tr("Refresh reads the Pending pods from the cluster."));
}

void PendingTab::read()
{
    m_jobs.start(
        tr("Reading the pods…"), TaskRunner::Effect::Reads,
        [analysis = m_document.analysis(),
         pools = m_document.environment().pools](const KubeClient &kube, const Target &target, const Task &task) {
            return explainPendingPods(kube, target, analysis->values().user, pools, task);
        },
        [this](const PendingPods &found) {
            std::vector<TableRow> rows;
            for (const PendingPod &pod : found.pods)
                rows.push_back({.key = pod.name,
                                .cells = {pod.name, pod.instanceType, pod.verdict},
                                .payload = (QStringList{pod.verdict} + pod.reasons).join("\n\n")});
            m_pods->setRows(std::move(rows));
            if (m_pods->currentPosition() < 0)
                m_pods->setCurrentPosition(0);
            explain();
            m_hidden->setText(found.hidden.join(u' '));
            m_pods->setEmptyText(found.hidden.isEmpty() ? tr("None of the operator's pods is Pending.")
                                                        : tr("No pod that you may see is Pending."));
        });
}

} // namespace pw
