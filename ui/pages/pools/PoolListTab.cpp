#include "pages/pools/PoolListTab.h"

#include "pages/pools/PoolDialog.h"
#include "project/convert/NodesFile.h"
#include "scheduling/Simulation.h"
#include "scheduling/Suggestions.h"

#include <QAction>

namespace pw {

PoolListTab::PoolListTab(Document &document)
    : Page(document),
      m_table(new RowView("pools", {tr("Pool"), tr("Size"), tr("Nodes"), tr("Market"), tr("Allocatable")})),
      m_note(new Banner("poolNote")), m_details(parts::paragraph())
{
    m_poolActions = {
        parts::action("editPool", tr("Edit…"), "edit", this,
                      [this] { new PoolDialog(this, this->document(), m_table->currentPosition()); }),
        parts::action("removePool", tr("Remove"), "remove", this, [this] { removeChosen(); }),
        parts::action("suggestTypes", tr("Suggest instance types…"), "types", this, [this] { offerSuggestions(); })};
    m_table->allowSorting();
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
    connect(m_table, &RowView::currentRowChanged, this, &PoolListTab::showChosen);
    connect(m_table, &RowView::rowActivated, m_poolActions[0], &QAction::trigger);
}

const NodePool *PoolListTab::chosen() const
{
    const int row = m_table->currentPosition();
    return row >= 0 && row < std::ssize(environment().pools) ? &environment().pools[static_cast<size_t>(row)] : nullptr;
}

void PoolListTab::refresh()
{
    const QSignalBlocker quiet(m_table);
    const int before = m_table->rowCount();
    std::vector<TableRow> rows;
    for (const NodePool &pool : environment().pools) {
        QStringList amounts;
        for (const QString &resource : {QStringLiteral("cpu"), QStringLiteral("memory"), gpuResource, tpuResource}) {
            if (const Quantity amount = pool.pattern.allocatable.value(resource); !amount.isZero())
                amounts << amountText(resource, amount);
        }
        const QString nodes = pool.autoscales
                                  ? tr("%1 (%2 to %3)").arg(pool.count).arg(pool.minCount).arg(pool.maxCount)
                                  : QString::number(pool.count);
        const QString market = pool.isSpot ? tr("Spot") : tr("On-demand");
        const TableCell room =
            TableCell(pool.isEstimated() ? tr("Estimate: %1").arg(amounts.join(", ")) : amounts.join(", "))
                .withSortKey(static_cast<double>(pool.pattern.allocatable.value("cpu").milli()));
        rows.push_back({.key = pool.name,
                        .cells = {pool.name, pool.size, TableCell(nodes).withSortKey(pool.count),
                                  pool.isControlPlane ? tr("Control plane") : market, room}});
    }
    m_table->setRows(std::move(rows));
    if (m_table->rowCount() == before + 1)
        m_table->setCurrentPosition(before);
    else if (m_table->currentPosition() < 0)
        m_table->setCurrentPosition(0);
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
    auto *table = new RowView("suggestions", {tr("Instance type"), tr("Pods per node"), tr("Tolerations")});
    std::vector<TableRow> rows;
    rows.reserve(suggestions.size());
    for (const SuggestedType &type : suggestions)
        rows.push_back({.cells = {TableCell(type.name).withCheckBox(true), QString::number(type.podsPerNode),
                                  QString::number(type.spec["tolerations"].size())}});
    table->setRows(std::move(rows));
    dialog->form()->addRow(parts::paragraph(
        tr("The largest shapes that fit, with room for DaemonSets. Each selects this pool and tolerates its taints.")));
    dialog->addBody(table);
    if (suggestions.empty())
        dialog->setObjection(
            tr("No shape fits: the pool is too small, or the patches keep pods off it. The Fit tab says which."));
    dialog->ask(
        [this, table, suggestions]() -> Result<void> {
            std::vector<SuggestedType> ticked;
            for (const QModelIndex &row : table->shownRows()) {
                if (row.data(Qt::CheckStateRole) == Qt::Checked)
                    ticked.push_back(suggestions.at(static_cast<size_t>(table->positionOf(row))));
            }
            document().tryEdit(tr("Add suggested instance types"),
                               [&](LayerEdit &edit) { return addSuggestedTypes(edit, ticked); });
            return {};
        },
        80, 18);
}

} // namespace pw
