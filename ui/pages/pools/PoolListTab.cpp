#include "pages/pools/PoolListTab.h"

#include "chart/instancetypes/TypeEdits.h"
#include "pages/pools/PoolDialog.h"
#include "project/convert/NodesFile.h"
#include "scheduling/Simulation.h"
#include "scheduling/Suggestions.h"

#include <QAction>

namespace pw {

PoolListTab::PoolListTab(Document &document)
    : Page(document),
      m_table(parts::table("pools", {tr("Pool"), tr("Size"), tr("Nodes"), tr("Market"), tr("Allocatable")})),
      m_note(new Banner("poolNote")), m_details(parts::paragraph())
{
    m_poolActions = {
        parts::action("editPool", tr("Edit…"), "edit", this,
                      [this] { new PoolDialog(this, this->document(), parts::currentRow(m_table)); }),
        parts::action("removePool", tr("Remove"), "remove", this, [this] { removeChosen(); }),
        parts::action("suggestTypes", tr("Suggest instance types…"), "types", this, [this] { offerSuggestions(); })};
    m_details->setAlignment(Qt::AlignTop);
    QVBoxLayout *layout = parts::column(this);
    layout->addLayout(parts::row(
        {parts::button(
             parts::action("addPool", tr("Add…"), "add", this, [this] { new PoolDialog(this, this->document(), -1); })),
         parts::button(parts::action("importPools", tr("Import…"), "open", this, [this] { importFile(); })),
         parts::button(m_poolActions[0]), parts::button(m_poolActions[1]), nullptr, parts::button(m_poolActions[2])}));
    layout->addWidget(m_table, 1);
    layout->addWidget(m_note);
    layout->addWidget(parts::scrolled(m_details), 1);
    connect(m_table, &QTreeWidget::currentItemChanged, this, &PoolListTab::showChosen);
    connect(m_table, &QTreeWidget::itemActivated, m_poolActions[0], &QAction::trigger);
}

const NodePool *PoolListTab::chosen() const
{
    const int row = parts::currentRow(m_table);
    return row >= 0 && row < std::ssize(environment().pools) ? &environment().pools[static_cast<size_t>(row)] : nullptr;
}

void PoolListTab::refresh()
{
    const QSignalBlocker quiet(m_table);
    const int before = m_table->topLevelItemCount();
    parts::setRowCount(m_table, static_cast<int>(environment().pools.size()));
    for (int row = 0; const NodePool &pool : environment().pools) {
        QStringList amounts;
        for (const QString &resource : {QStringLiteral("cpu"), QStringLiteral("memory"), gpuResource, tpuResource}) {
            if (const Quantity amount = pool.pattern.allocatable.value(resource); !amount.isZero())
                amounts << amountText(resource, amount);
        }
        const QString nodes = pool.autoscales
                                  ? tr("%1 (%2 to %3)").arg(pool.count).arg(pool.minCount).arg(pool.maxCount)
                                  : QString::number(pool.count);
        parts::setRow(m_table->topLevelItem(row++),
                      {pool.name, pool.size, nodes,
                       pool.isControlPlane ? tr("Control plane")
                       : pool.isSpot       ? tr("Spot")
                                           : tr("On-demand"),
                       pool.isEstimated() ? tr("Estimate: %1").arg(amounts.join(", ")) : amounts.join(", ")});
    }
    if (m_table->currentItem() == nullptr || m_table->topLevelItemCount() == before + 1)
        m_table->setCurrentItem(m_table->topLevelItem(before == m_table->topLevelItemCount() - 1 ? before : 0));
    showChosen();
}

void PoolListTab::showChosen()
{
    const NodePool *pool = chosen();
    for (QAction *action : std::as_const(m_poolActions))
        action->setEnabled(pool != nullptr && !document().isBroken());
    m_poolActions[2]->setEnabled(pool != nullptr && canEdit() && !pool->isControlPlane);
    if (pool == nullptr) {
        m_note->display(Severity::Info, tr("Describe your cluster's node pools to see which instance types will "
                                           "schedule. Add them by hand, or import "
                                           "the output of kubectl get nodes -o yaml or az aks nodepool list."));
        m_details->clear();
        return;
    }
    m_note->display(Severity::Info,
                    pool->isControlPlane
                        ? controlPlaneNote()
                        : tr("On an existing %1 pool: %2").arg(pool->platform->title, pool->platform->changeable));
    QStringList lines;
    if (!pool->zones.isEmpty())
        lines << tr("Zones: %1").arg(pool->zones.join(", "));
    for (const Taint &taint : pool->pattern.taints)
        lines << tr("Taint: %1").arg(taint.text());
    for (const auto &[key, value] : pool->pattern.labels.map())
        lines << tr("Label: %1=%2").arg(key, value.display());
    m_details->setText(lines.join(u'\n'));
}

void PoolListTab::importFile()
{
    for (const QString &path : document().prompts().filesToOpen(
             tr("Import nodes or pools"), tr("Nodes and pools (*.yaml *.yml *.json);;All files (*)"))) {
        const Result<void> imported = NodesFile::read(path).map([this](const NodesFile &file) {
            document().setPools(tr("Import node pools"), withImportedPools(document().environment().pools, file.pools));
        });
        if (!imported)
            emit document().failed(imported.error());
    }
}

void PoolListTab::removeChosen()
{
    const QString name = chosen()->name;
    const QString warning = chosen()->isControlPlane ? QString() : lastPoolWarning(environment().pools, {name});
    if (!warning.isEmpty()
        && !document().prompts().confirm(tr("Remove the last worker pool from the project?"), warning, tr("Remove")))
        return;
    NodePools pools = environment().pools;
    std::erase_if(pools, [&](const NodePool &pool) { return pool.name == name; });
    document().setPools(tr("Remove the pool %1").arg(name), pools);
}

void PoolListTab::offerSuggestions()
{
    const std::vector<SuggestedType> suggestions = suggestInstanceTypes(analysis(), *chosen());
    auto *dialog =
        new FormDialog(this, "suggestionsDialog", tr("Instance types for %1").arg(chosen()->name), tr("Add"));
    QTreeWidget *table = parts::table("suggestions", {tr("Instance type"), tr("Pods per node"), tr("Tolerations")});
    parts::setRowCount(table, static_cast<int>(suggestions.size()));
    for (int row = 0; const SuggestedType &type : suggestions) {
        parts::setRow(table->topLevelItem(row),
                      {type.name, QString::number(type.podsPerNode), QString::number(type.spec["tolerations"].size())});
        table->topLevelItem(row++)->setCheckState(0, Qt::Checked);
    }
    dialog->form()->addRow(parts::paragraph(
        tr("The largest shapes that fit, with room for DaemonSets. Each selects this pool and tolerates its taints.")));
    dialog->addBody(table);
    if (suggestions.empty())
        dialog->setObjection(
            tr("No shape fits: the pool is too small, or the patches keep pods off it. The Fit tab says which."));
    dialog->ask(
        [this, table, suggestions]() -> Result<void> {
            document().tryEdit(tr("Add suggested instance types"), [&](LayerEdit &edit) {
                Result<void> added;
                for (int row = 0; added && row < table->topLevelItemCount(); ++row) {
                    const SuggestedType &type = suggestions[static_cast<size_t>(row)];
                    added = table->topLevelItem(row)->checkState(0) == Qt::Checked
                                ? TypeEdits(edit).add(type.name, type.spec)
                                : added;
                }
                return added;
            });
            return {};
        },
        80, 18);
}

} // namespace pw
