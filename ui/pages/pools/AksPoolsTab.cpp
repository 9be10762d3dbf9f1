#include "pages/pools/AksPoolsTab.h"

#include "operations/SignInBar.h"
#include "pages/pools/AgentPoolDialog.h"

#include "theme/Card.h"
#include <QAction>
#include <QFormLayout>

namespace pw {

namespace {

theme::Role agentPoolRole(const QString &state)
{
    return state == u"Succeeded" ? theme::Role::Added : state == u"Failed" ? theme::Role::Error : theme::Role::Warning;
}

TableCell quotaCell(const CoreQuota &quota)
{
    const double left = quota.limit > 0 ? static_cast<double>(quota.limit - quota.used) / quota.limit : 0;
    return TableCell::bar({{left, theme::Role::Accent, {}}},
                          AksPoolsTab::tr("%1 of %2").arg(quota.limit - quota.used).arg(quota.limit));
}

} // namespace

AksPoolsTab::AksPoolsTab(Document &document, Sessions &sessions)
    : RemotePanel(document, sessions, "aksPools"),
      m_picker(new AzurePicker(sessions.azure, "aksCluster", ArmId::clusterType)),
      m_table(new RowView("agentPools",
                          {tr("Pool"), tr("Size"), tr("Nodes"), tr("Kind"), tr("State"), tr("Cores left in quota")})),
      m_reload(parts::action("readPools", tr("Reload"), "reset", this, [this] { read(); })),
      m_add(
          parts::action("newAgentPool", tr("New…"), "add", this,
                        [this] { edit(PoolAction::Create, m_draft.value_or(AgentPool{.count = 1, .maxCount = 3})); })),
      m_scale(parts::action("scaleAgentPool", tr("Scale…"), "edit", this,
                            [this] { edit(PoolAction::Change, *selected()); })),
      m_delete(parts::action("deleteAgentPool", tr("Delete…"), "remove", this,
                             [this] { preview(PoolAction::Delete, *selected()); })),
      m_copy(parts::action("copyAgentPools", tr("Use for fit"), "pools", this, [this] { copyToProject(); }))
{
    m_copy->setToolTip(tr("Copy these pools into the project, for the other tabs"));
    m_table->allowSorting();
    m_table->setEmptyText(tr("Sign in and pick a cluster to see its pools."));
    QFormLayout *form = formLayout();
    form->addRow(tr("AKS cluster"), m_picker);
    auto *cluster = new Card;
    cluster->body()->addWidget(new SignInBar(sessions.azure));
    cluster->body()->addLayout(form);
    m_table->setMinimumHeight(14 * fontMetrics().height());
    auto *pools = new Card(tr("Pools in Azure"), m_table);
    pools->addActions({parts::button(m_reload), parts::button(m_add), parts::button(m_scale), parts::button(m_delete),
                       parts::button(m_copy)});
    pools->body()->addWidget(
        parts::paragraph(tr("This tab changes the real cluster, after showing what would happen."), true));
    controls()->setSpacing(theme::margin);
    controls()->addWidget(cluster);
    controls()->addWidget(pools);

    connect(m_picker, &AzurePicker::picked, this, [this](const AzureItem &item) {
        if (const Result<ArmId> id = ArmId::parse(item.id, ArmId::clusterType); holds(id)) {
            m_cluster = *id;
            read();
        }
    });
    connect(m_table, &RowView::currentRowChanged, this, &AksPoolsTab::refresh);
    connect(m_table, &RowView::rowActivated, m_scale, &QAction::trigger);
    connect(&operations(), &OperationRunner::applied, this, [this] {
        m_draft.reset();
        read(tr("Done. Use for fit copies the pools into the project."));
    });
    connect(&operations(), &OperationRunner::applyFailed, this, [this](const Error &error) {
        // A new plan would start from the same rows.
        if (error.code == u"stale-plan")
            taskView().report(Severity::Error, error.message, tr("Reload"), [this] { read(); });
    });
    connect(&document, &Document::wasReset, this, [this] {
        // The former environment's cluster must not be changed under this one's name and protection.
        m_cluster.reset();
        m_read.reset();
        m_draft.reset();
        m_picker->setCurrent({});
        showPools();
    });
    connect(&sessions.azure, &AzureSession::changed, this, &AksPoolsTab::readOnce);
}

void AksPoolsTab::showEvent(QShowEvent *event)
{
    RemotePanel::showEvent(event);
    readOnce();
}

void AksPoolsTab::readOnce()
{
    refresh();
    if (isVisible() && !m_read && m_reload->isEnabled() && !runner().isBusy())
        read();
}

const AgentPool *AksPoolsTab::selected() const
{
    const int row = m_table->currentPosition();
    return m_read && row >= 0 && row < std::ssize(m_read->pools) ? &m_read->pools[static_cast<size_t>(row)] : nullptr;
}

void AksPoolsTab::refresh()
{
    if (const Result<ArmId> targeted = ArmId::parse(document().environment().target.aksCluster, ArmId::clusterType);
        targeted && !m_cluster) {
        m_cluster = *targeted;
        m_picker->setCurrent(targeted->text());
    }
    m_reload->setEnabled(m_cluster && sessions().azure.isSignedIn());
    m_add->setEnabled(m_read && m_reload->isEnabled());
    m_scale->setEnabled(selected() != nullptr && m_reload->isEnabled());
    m_delete->setEnabled(m_scale->isEnabled());
    m_copy->setEnabled(m_read.has_value());
}

void AksPoolsTab::read(const QString &news)
{
    if (!m_cluster)
        return;
    // The rows must never be those of one cluster while the buttons act on another.
    m_read.reset();
    showPools();
    askAzure(
        tr("Reading the node pools…"),
        [cluster = *m_cluster](const ArmClient &arm, const Task &task) { return readAksPools(arm, cluster, task); },
        [this, news](const AksPools &pools) {
            m_read = pools;
            showPools();
            const bool lacksQuota = news.isEmpty() && !pools.capacityProblem.isEmpty();
            taskView().report(lacksQuota ? Severity::Warning : Severity::Info,
                              lacksQuota ? tr("Sizes and quota could not be read. %1").arg(pools.capacityProblem)
                                         : news);
        });
}

void AksPoolsTab::showPools()
{
    const AksPools shown = m_read.value_or(AksPools());
    std::vector<TableRow> rows;
    for (const AgentPool &pool : shown.pools) {
        const std::optional<CoreQuota> quota = shown.capacity.tightestQuota(pool.size, pool.isSpot);
        const QString nodes = pool.autoscales
                                  ? tr("%1 (%2 to %3)").arg(pool.count).arg(pool.minCount).arg(pool.maxCount)
                                  : QString::number(pool.count);
        const QString market = pool.isSpot ? tr("Spot") : tr("On-demand");
        rows.push_back({.key = pool.name,
                        .cells = {TableCell(pool.name).inBold(), pool.size, TableCell(nodes).withSortKey(pool.count),
                                  TableCell::pill(pool.isSystem ? tr("System") : market,
                                                  pool.isSpot ? theme::Role::Special : theme::Role::Muted),
                                  TableCell::pill(pool.state(), agentPoolRole(pool.state())),
                                  quota ? quotaCell(*quota) : TableCell()}});
    }
    m_table->setRows(std::move(rows));
    refresh();
}

void AksPoolsTab::edit(PoolAction action, const AgentPool &pool)
{
    new AgentPoolDialog(window(), pool, m_read.value_or(AksPools()).capacity,
                        [this, action](const AgentPool &wanted) { preview(action, wanted); });
}

void AksPoolsTab::preview(PoolAction action, const AgentPool &pool)
{
    if (!m_cluster || !m_read)
        return;
    if (action == PoolAction::Create)
        m_draft = pool;
    operations().offer([this, cluster = *m_cluster, present = *m_read, action, pool] {
        return sessions().azure.client().map(
            [&](const ArmClient &arm) { return ops::changePool(arm, cluster, present, action, pool); });
    });
}

void AksPoolsTab::copyToProject()
{
    const AksPools shown = m_read.value_or(AksPools());
    const Result<void> copied = projectPoolsOf(shown.pools, shown.capacity).map([this](const NodePools &pools) {
        document().setPools(tr("Use the cluster's node pools"), pools);
    });
    if (holds(copied))
        taskView().report(Severity::Info, tr("The project now has these pools, in place of its earlier ones."));
}

} // namespace pw
