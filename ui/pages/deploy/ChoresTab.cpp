#include "pages/deploy/ChoresTab.h"

#include "operations/helm/ClusterImport.h"
#include "operations/helm/LoadBalancerAddress.h"
#include "theme/Card.h"
#include "widgets/FormDialog.h"

namespace pw {

ChoresTab::ChoresTab(Document &document, ClusterSession &session, ClusterJobs &jobs)
    : m_document(document), m_session(session), m_jobs(jobs), m_operations(new OperationRunner(document, jobs)),
      m_budget(new Banner("budget"))
{
    auto *content = new QWidget;
    QVBoxLayout *layout = parts::column(content);
    const auto addChore = [&](const QString &title, const QString &purpose, QPushButton *button) {
        auto *card = new Card(title, parts::paragraph(purpose, true));
        card->addActions({button});
        layout->addWidget(card);
        return card;
    };
    layout->setSpacing(theme::margin);
    addChore(
        tr("Node pools"),
        tr("Reads the nodes as pools, with what their DaemonSets really take. Pools of the same name are replaced."),
        parts::pushButton("importNodes", tr("Import nodes"), this, [this] { importNodes(); }));
    addChore(tr("Before a cluster upgrade"),
             tr("The head pods' disruption budget stops nodes from draining. Remove it for the upgrade, and restore it "
                "afterwards."),
             parts::pushButton("showBudget", tr("Show the budget"), this, [this] { readBudget(); }))
        ->body()
        ->addWidget(m_budget);
    addChore(
        tr("AWS Load Balancer Controller"),
        tr("Creates an ingress without traffic, and stores its hostname as the ingress address. The ingress stays, so "
           "that the hostname lasts."),
        parts::pushButton("findAlbAddress", tr("Find the address…"), this, [this] { askForLoadBalancerAddress(); }));
    addChore(tr("Direct ConfigMap update"),
             tr("Writes instance types and patches without Helm. The next deploy replaces them."),
             parts::pushButton("planDirectUpdate", tr("Plan the update"), this,
                               [this] { emit configMapUpdateRequested(); }));
    layout->addStretch(1);
    parts::column(this)->addWidget(parts::scrolled(content));

    connect(&session, &ClusterSession::changed, m_operations, &OperationRunner::forget);
    connect(m_operations, &OperationRunner::applied, this, [this](const Outcome &outcome) {
        if (outcome.reply.contains("inPlace"))
            readBudget();
    });
}

void ChoresTab::forget()
{
    m_budget->clear();
}

void ChoresTab::importNodes()
{
    m_jobs.start(
        tr("Reading the nodes…"), TaskRunner::Effect::Reads,
        [](const KubeClient &kube, const Target &, const Task &task) {
            return readNodes(kube, task, NodePods::Sample);
        },
        [this](const NodesFile &nodes) {
            Environment input = m_document.environment();
            input.pools = withImportedPools(input.pools, nodes.pools);
            m_document.change(tr("Import node pools"), input);
            m_jobs.report(Severity::Info,
                          tr("Imported %n pool(s). Of those that have no node now, only provisioners are found.",
                             nullptr, static_cast<int>(nodes.pools.size())));
        });
}

void ChoresTab::readBudget()
{
    m_jobs.start(tr("Reading the budget…"), TaskRunner::Effect::Reads, HeadBudget::read,
                 [this](const HeadBudget &budget) { showBudget(budget); });
}

void ChoresTab::showBudget(const HeadBudget &budget)
{
    const bool restores = !budget.isInPlace;
    const auto make = [this, restores] {
        return m_session.connectedClient().map(
            [&](const KubeClient &kube) { return ops::placeHeadBudget(kube, restores); });
    };
    m_budget->display(restores ? Severity::Warning : Severity::Info, budget.description(),
                      (restores ? tr("Restore") : tr("Remove")) + u'…', [this, make] { m_operations->offer(make); });
}

void ChoresTab::askForLoadBalancerAddress()
{
    const Target &target = m_document.environment().target;
    const LoadBalancerProbe usual = LoadBalancerProbe::of(*m_document.analysis(), target.kubernetesNamespace);
    auto *dialog = new FormDialog(this, "albDialog", tr("Load balancer address"), tr("Preview…"));
    auto *group = new QLineEdit(usual.group);
    group->setObjectName("albGroup");
    QComboBox *scheme = parts::comboBox("albScheme", {"internet-facing", "internal"});
    scheme->setCurrentText(usual.scheme);
    dialog->form()->addRow(tr("&Group"), group);
    dialog->form()->addRow(tr("&Scheme"), scheme);
    dialog->ask([this, group, scheme]() -> Result<void> {
        m_operations->offer([this, name = group->text().trimmed(), facing = scheme->currentText()] {
            return m_session.connectedClient().map(
                [&](const KubeClient &kube) { return ops::findLoadBalancer(kube, name, facing); });
        });
        return {};
    });
}

} // namespace pw
