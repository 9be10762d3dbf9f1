#include "pages/pools/PoolListTab.h"

#include "operations/live/ClusterState.h"
#include "pages/pools/PoolCards.h"
#include "pages/pools/PoolDialog.h"
#include "scheduling/Simulation.h"
#include "scheduling/Suggestions.h"
#include "theme/Card.h"

#include "pages/pools/PoolImport.h"
#include "pages/pools/ProvisionerDialog.h"
#include "project/Files.h"
#include "scheduling/ProvisionerForm.h"
#include "theme/EmptyState.h"
#include <QAction>
#include <QHeaderView>

namespace pw {
namespace {

TableRow detailGroup(const QString &title, std::vector<TableRow> members, size_t count)
{
    return {.key = title,
            .cells = {TableCell(title).inBold(),
                      TableCell::number(static_cast<double>(count)).withColor(theme::Role::Muted)},
            .children = std::move(members)};
}

TableCell trailingPill(const QString &text, theme::Role role)
{
    TableCell cell = TableCell::pill(text, role);
    cell.alignment = Qt::AlignRight;
    return cell;
}

} // namespace

PoolListTab::PoolListTab(Document &document, const LiveSession *live, QWidget *empty)
    : Page(document), m_live(live), m_empty(empty), m_cards(new PoolCards), m_chosen(new Card),
      m_details(new RowView("poolDetails", {tr("The chosen pool"), QString()})), m_note(parts::paragraph({}, true)),
      m_edit(parts::action("editPool", tr("Edit…"), "edit", this, [this] { editChosen(); })),
      m_remove(parts::action("removePool", tr("Remove"), "remove", this, [this] { removeChosen(); })),
      m_suggest(
          parts::action("suggestTypes", tr("Suggest instance types…"), "types", this, [this] { offerSuggestions(); })),
      m_export(parts::action("exportPool", tr("Export the manifest…"), "export", this, [this] { exportChosen(); })),
      m_suggestButton(parts::button(m_suggest)), m_exportButton(parts::button(m_export))
{
    m_details->header()->hide();
    m_details->stretchColumn(0);
    m_details->setIndentation(theme::wide);
    m_details->setTextElideMode(Qt::ElideMiddle);
    m_chosen->addActions({parts::button(m_edit), parts::button(m_remove)});
    m_chosen->body()->addWidget(m_details, 1);
    m_chosen->body()->addWidget(m_note);
    m_chosen->body()->addLayout(parts::row({m_suggestButton, m_exportButton, nullptr}));
    m_content = parts::splitAcross("poolColumns", m_cards, m_chosen, {640, 400});
    QVBoxLayout *layout = parts::column(this);
    layout->addWidget(m_empty, 1);
    layout->addWidget(m_content, 1);
    connect(m_cards->selectionModel(), &QItemSelectionModel::currentChanged, this, &PoolListTab::showChosen);
    connect(m_cards, &PoolCards::activated, m_edit, &QAction::trigger);
    if (live == nullptr)
        return;
    connect(live, &LiveSession::changed, this, [this] {
        if (isVisible())
            showCards();
    });
}

const NodePool *PoolListTab::chosen() const
{
    const int row = m_cards->currentIndex().row();
    return row >= 0 && row < std::ssize(environment().pools) ? &environment().pools[static_cast<size_t>(row)] : nullptr;
}

void PoolListTab::reveal(const Path &path)
{
    refresh();
    const NodePools &pools = environment().pools;
    if (const auto pool = std::ranges::find(pools, path.last().key(), &NodePool::name); pool != pools.end())
        m_cards->setCurrentIndex(m_cards->model()->index(static_cast<int>(pool - pools.begin()), 0));
}

void PoolListTab::refresh()
{
    m_empty->setVisible(environment().pools.empty());
    m_content->setVisible(!environment().pools.empty());
    showCards();
    showChosen();
    if (environment().pools.empty())
        return;
    m_patching.start([this, analysis = document().analysis()](const std::stop_token &stop) {
        return [this, pods = FitRow::allOf(*analysis, stop)] {
            m_pods = pods;
            showChosen();
        };
    });
}

void PoolListTab::showCards()
{
    // Figures that are old or partial would pass for the truth.
    const ClusterStatePtr state =
        m_live != nullptr && m_live->state() == LiveSession::State::Current ? m_live->snapshot() : nullptr;
    const std::vector<PoolUsage> live = state && state->seesAllPods ? state->capacity.pools : std::vector<PoolUsage>();
    std::vector<PoolFace> faces;
    for (const NodePool &pool : pricedPools()) {
        const auto usage = std::ranges::find(live, pool.name, &PoolUsage::pool);
        faces.push_back(PoolFace::of(pool, usage == live.end() ? nullptr : &*usage));
    }
    m_cards->setFaces(std::move(faces));
}

TableRow PoolListTab::fittingTypes(const NodePool &pool) const
{
    constexpr size_t mostListed = 8;
    const PoolFitter fitter(withPrices({pool}, prices()).front());
    std::vector<std::pair<QString, Fit>> fits;
    for (const FitRow &row : m_pods.value_or(std::vector<FitRow>())) {
        const bool isListed = !fits.empty() && fits.back().first == row.instanceType;
        if (const Fit fit = row.pod && !isListed ? fitter.fit(*row.pod) : Fit(); fit.fits())
            fits.emplace_back(row.instanceType, fit);
    }
    std::ranges::stable_sort(fits, {}, [](const auto &each) { return each.second.podsPerNode; });
    std::vector<TableRow> rows;
    for (size_t index = 0; index < std::min(fits.size(), mostListed); ++index) {
        const auto &[type, fit] = fits[index];
        const QString text = fit.madeNode
                                 ? fit.madeNode->size()
                                 : (fit.isMarginal ? tr("%1, if at all") : tr("%1 per node")).arg(fit.podsPerNode);
        rows.push_back(
            {.key = type,
             .cells = {type, trailingPill(text, fit.isMarginal ? theme::Role::Warning : theme::Role::Muted)}});
    }
    if (fits.size() > mostListed)
        rows.push_back({.cells = {TableCell(tr("The Fit tab has the rest.")).withColor(theme::Role::Muted)}});
    return detailGroup(tr("Types that fit"), std::move(rows), fits.size());
}

void PoolListTab::showChosen()
{
    const NodePool *pool = chosen();
    m_edit->setEnabled(pool != nullptr && !document().isBroken());
    m_remove->setEnabled(m_edit->isEnabled());
    m_suggest->setEnabled(pool != nullptr && canEdit() && !pool->isControlPlane);
    if (pool == nullptr)
        return;
    m_chosen->setTitle(pool->name);
    m_suggestButton->setHidden(pool->provisioner != nullptr);
    m_exportButton->setVisible(pool->provisioner
                               || (pool->platform->kind == Platform::Kind::Karpenter && !pool->isOpenEnded()));
    QStringList notes{pool->isControlPlane
                          ? controlPlaneNote()
                          : tr("On an existing %1 pool: %2").arg(pool->platform->title, pool->platform->changeable)};
    if (pool->provisioner)
        notes = pool->provisioner->assumptions;
    else if (pool->isOpenEnded())
        notes = {tr("Import its NodePool to see which machines Karpenter would make.")};
    if (const Prices known = prices(); known.hasAny())
        notes << known.caption();
    m_note->setText(notes.join(u' '));
    std::vector<TableRow> rules;
    for (const QString &text : ruleTextsOf(pool->written))
        rules.push_back({.cells = {text}});
    std::vector<TableRow> taints;
    taints.reserve(pool->pattern.taints.size());
    for (const Taint &taint : pool->pattern.taints)
        taints.push_back(
            {.cells = {taint.text().section(u':', 0, -2), trailingPill(taint.effect, theme::Role::Special)}});
    std::vector<TableRow> labels;
    for (const auto &[key, value] : pool->pattern.labels.map()) {
        if (!pool->provisioner || !pool->provisioner->variesBy(key))
            labels.push_back({.cells = {key + u'=' + value.display()}});
    }
    std::vector<TableRow> zones;
    for (const QString &zone : pool->zones)
        zones.push_back({.cells = {zone}});
    std::vector<TableRow> groups;
    if (m_pods)
        groups.push_back(fittingTypes(*pool));
    for (const auto &[title, members] :
         {std::pair{pool->provisioner && !pool->provisioner->isKarpenter() ? tr("Priorities") : tr("Requirements"),
                    rules},
          {tr("Taints"), taints},
          {tr("Labels"), labels},
          {tr("Zones"), zones}}) {
        if (!members.empty())
            groups.push_back(detailGroup(title, members, members.size()));
    }
    m_details->setRows(std::move(groups));
    m_details->expandAll();
    for (const QModelIndex &row : m_details->shownRows())
        m_details->setFirstColumnSpanned(row.row(), row.parent(), m_details->rowAt(row).cells.size() == 1);
}

void PoolListTab::editChosen()
{
    if (chosen()->provisioner)
        new ProvisionerDialog(this, document(), m_cards->currentIndex().row());
    else
        new PoolDialog(this, document(), m_cards->currentIndex().row());
}

void PoolListTab::exportChosen()
{
    const NodePool pool = *chosen();
    const QString path =
        document().prompts().fileToSave(tr("Export"), QString(pool.name).replace(u'/', u'-') + ".yaml");
    if (const Result<void> saved =
            path.isEmpty() ? Result<void>() : writeBytes(path, provisionerManifest(pool).toUtf8());
        !saved)
        emit document().failed(saved.error());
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
        rows.push_back({.cells = {TableCell(type.name).withCheckBox(true), TableCell::number(type.podsPerNode),
                                  TableCell::number(type.spec["tolerations"].size())}});
    table->setRows(std::move(rows));
    table->stretchColumn(0);
    table->setEmptyText(tr("No shape fits."));
    dialog->form()->addRow(parts::paragraph(
        tr("The largest shapes that fit, with room for DaemonSets. Each selects this pool and tolerates its taints."),
        true));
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

QWidget *makePoolEditor(Document &document)
{
    auto *editor = new QWidget;
    QAction *add = parts::action("addPool", PoolListTab::tr("Add a pool…"), "add", editor,
                                 [editor, &document] { new PoolDialog(editor, document, -1); });
    QAction *fromFile = parts::action("importPools", PoolListTab::tr("Import a file…"), "open", editor,
                                      [&document] { importPoolFiles(document); });
    auto *empty = new EmptyState("pools", PoolListTab::tr("There are no pools yet"),
                                 PoolListTab::tr("They decide which instance types are suggested."));
    QVBoxLayout *layout = parts::column(editor);
    layout->addLayout(parts::row({parts::button(add), parts::button(fromFile), nullptr}));
    layout->addWidget(new PoolListTab(document, nullptr, empty), 1);
    return editor;
}

} // namespace pw
