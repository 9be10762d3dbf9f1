#include "pages/pools/OptimiserTab.h"

#include "pages/pools/PriceBar.h"
#include "project/Optimisation.h"
#include "scheduling/machines/MachineSizes.h"
#include "theme/Card.h"
#include "theme/EmptyState.h"
#include "theme/Pill.h"
#include "widgets/Banner.h"
#include "widgets/FitCells.h"
#include "widgets/Parts.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QMenu>

namespace pw {
namespace {

RowView *optimiserTable(const QString &name, const QString &title)
{
    auto *table = new RowView(name, {OptimiserTab::tr("Pool"), OptimiserTab::tr("Size"), OptimiserTab::tr("Nodes"),
                                     OptimiserTab::tr("An hour")});
    table->setAccessibleName(title);
    table->stretchColumn(1);
    return table;
}

/// With as many nodes as the workloads need.
void showUse(RowView *table, const std::vector<Optimum::PoolUse> &uses)
{
    constexpr int mostRowsInView = 12;
    std::vector<TableRow> rows;
    for (const Optimum::PoolUse &use : uses) {
        const MachineSize *size = MachineSize::find(use.size);
        rows.push_back(
            {.key = use.pool + use.size,
             .cells = {use.pool, TableCell(use.size).withToolTip(size != nullptr ? size->summary() : QString()),
                       TableCell::number(use.nodes), priceCell(use.usdPerHour)}});
    }
    table->setRows(std::move(rows));
    table->fitHeightToRows(mostRowsInView);
}

} // namespace

OptimiserTab::OptimiserTab(Document &document)
    : Page(document), m_prices(new PriceBar(document)), m_burstable(new QCheckBox(tr("Burstable sizes too"))),
      m_metal(new QCheckBox(tr("Bare metal too"))), m_saving(new Pill),
      m_take(parts::pushButton("takeProposal", tr("Use the proposal"), this, [this] { takeProposal(); })),
      m_addWorkloads(parts::pushButton("goToWorkloads", tr("Workloads"), this,
                                       [this] { emit commandRequested("pageWorkloads"); })),
      m_nothing(new EmptyState("pools", tr("Looking for the cheapest pools…"), {}, {m_addWorkloads})),
      m_today(optimiserTable("todaysPools", tr("Today"))), m_proposed(optimiserTable("proposedPools", tr("Proposed"))),
      m_types(new RowView("proposedTypes", {tr("Instance type"), tr("Selects today"), tr("Would select")})),
      m_todayCard(new Card(tr("Today"), m_today)), m_proposedCard(new Card(tr("Proposed"), m_proposed)),
      m_typesCard(new Card(tr("Instance types that change"), m_types)), m_notes(new Banner("proposalNotes")),
      m_workloads(new QMenu(this))
{
    m_burstable->setObjectName("allowBurstable");
    m_metal->setObjectName("allowMetal");
    m_saving->setObjectName("saving");
    m_take->setToolTip(tr("Changes the project's pools and instance types in one step. No cluster is touched."));
    m_types->setAccessibleName(tr("Instance types that change"));
    m_today->setEmptyText(tr("No pool of today's takes these pods."));
    m_result = parts::scrolled(makeResult());
    m_result->hide();
    QVBoxLayout *layout = parts::column(this);
    layout->addWidget(m_prices);
    auto *choice = new QPushButton(tr("Workloads to count"));
    choice->setObjectName("countedWorkloads");
    choice->setMenu(m_workloads);
    connect(m_workloads, &QMenu::aboutToShow, this, &OptimiserTab::listWorkloads);
    layout->addLayout(parts::row({choice, m_burstable, m_metal, nullptr, m_saving, m_take}));
    layout->addWidget(m_nothing, 1);
    layout->addWidget(m_result, 1);
    for (QCheckBox *box : {m_burstable, m_metal})
        connect(box, &QCheckBox::toggled, this, &OptimiserTab::refresh);
}

QWidget *OptimiserTab::makeResult()
{
    auto *result = new QWidget;
    QVBoxLayout *layout = parts::column(result);
    layout->setSpacing(theme::margin);
    QHBoxLayout *sides = parts::row({m_todayCard, m_proposedCard});
    sides->setSpacing(theme::margin);
    for (Card *card : {m_todayCard, m_proposedCard}) {
        card->body()->addStretch(1);
        sides->setStretchFactor(card, 1);
    }
    layout->addWidget(m_notes);
    layout->addLayout(sides);
    layout->addWidget(m_typesCard);
    layout->addWidget(parts::paragraph(
        tr("All workloads run at once, each at its least size. The new pools can grow to their most."), true));
    layout->addStretch(1);
    return result;
}

void OptimiserTab::refresh()
{
    m_prices->refresh();
    m_take->setEnabled(false);
    m_addWorkloads->setVisible(environment().workloads.files.empty());
    const OptimiserOptions options{.allowsBurstable = m_burstable->isChecked(), .allowsMetal = m_metal->isChecked()};
    Environment input = environment();
    std::erase_if(input.workloads.files, [this](const ValuesSource &file) { return m_leftOut.contains(file.name); });
    m_searching.start([this, options, input, analysis = document().analysis()](const std::stop_token &stop) {
        return [this, found = optimumFor(input, *analysis, options, stop)] { present(found); };
    });
}

void OptimiserTab::listWorkloads()
{
    m_workloads->clear();
    for (const ValuesSource &file : environment().workloads.files) {
        QAction *entry = m_workloads->addAction(parts::withoutMnemonic(QFileInfo(file.name).fileName()));
        entry->setCheckable(true);
        entry->setChecked(!m_leftOut.contains(file.name));
        connect(entry, &QAction::triggered, this, [this, name = file.name] {
            if (!m_leftOut.remove(name))
                m_leftOut << name;
            refresh();
        });
    }
}

void OptimiserTab::present(const Result<Optimum> &found)
{
    m_optimum = found.value_or(Optimum());
    m_nothing->setHidden(found.has_value());
    m_result->setVisible(found.has_value());
    m_take->setEnabled(found && canEdit());
    showSaving();
    if (!found)
        return m_nothing->display(tr("There is no proposal"), found.error().sentence());
    const Usd today = m_optimum.todayUsdPerHour;
    m_todayCard->setNote(today ? tr("%1 an hour").arg(usdText(today)) : tr("The sum is unknown"));
    m_proposedCard->setNote(
        (m_optimum.usdPerHour ? tr("%1 an hour") : tr("At most %1 an hour")).arg(usdText(m_optimum.mostUsdPerHour)));
    showUse(m_today, m_optimum.todaysUse);
    showUse(m_proposed, m_optimum.proposedUse);
    showTypes();
    m_notes->display(Severity::Info, m_optimum.notes.join(u'\n'));
}

void OptimiserTab::showSaving()
{
    constexpr double least = 0.0005;
    const double saving = m_optimum.leastSaving().value_or(0);
    if (saving < least)
        return m_saving->display(m_optimum.saving() ? tr("Today's pools cost no more") : QString(), theme::Role::Muted);
    const QString text = m_optimum.saving() ? tr("Saves %1 an hour, or %2%") : tr("Saves at least %1 an hour, or %2%");
    m_saving->display(text.arg(usdText(saving)).arg(qRound(100 * saving / (saving + m_optimum.mostUsdPerHour))),
                      theme::Role::Added);
}

void OptimiserTab::showTypes()
{
    const auto selectorText = [](const Value &spec) {
        QStringList pairs;
        for (const auto &[key, value] : spec["nodeSelector"].map())
            pairs << key + u'=' + value.display();
        return pairs.isEmpty() ? TableCell(tr("Nothing")).withColor(theme::Role::Muted) : TableCell(pairs.join(", "));
    };
    std::vector<TableRow> rows;
    for (const auto &[name, spec] : m_optimum.instanceTypes) {
        if (const InstanceType *type = analysis().instanceType(name); type != nullptr && type->spec != spec)
            rows.push_back({.key = name, .cells = {name, selectorText(type->spec), selectorText(spec)}});
    }
    m_typesCard->setHidden(rows.empty());
    m_types->setRows(std::move(rows));
    m_types->fitHeightToRows();
}

void OptimiserTab::takeProposal()
{
    if (const Result<Environment> changed = withOptimum(environment(), analysis().values(), m_optimum))
        document().change(tr("Use the optimiser's proposal"), *changed);
    else
        emit document().failed(changed.error());
}

} // namespace pw
