#include "pages/pools/WhatIfTab.h"

#include "theme/Card.h"
#include "theme/Pill.h"
#include "widgets/NodeCards.h"

#include "project/Files.h"
#include "scheduling/WhatIfSamples.h"
#include "widgets/CodeView.h"
#include "widgets/FormDialog.h"
#include "yaml/DataFile.h"
#include "yaml/Resources.h"

#include "checks/workloads/WorkloadChecks.h"
#include "pages/pools/PoolDialog.h"
#include "scheduling/Launch.h"
#include "widgets/SimulatedCards.h"
#include <QFileInfo>
#include <QSlider>

namespace pw {

WhatIfTab::WhatIfTab(Document &document)
    : Page(document), m_source(parts::narrowComboBox("whatIfSource")),
      m_event(parts::comboBox("event", {tr("Nothing happens"), tr("The work ends"), tr("A node fails"),
                                        tr("A zone fails"), tr("Spot nodes are reclaimed"), tr("A pool is scaled"),
                                        tr("A pool is added"), tr("A pool is replaced"), tr("A pool is deleted")})),
      m_expander(parts::comboBox("expander", expanderNames())), m_size(makeSizeField("eventSize")),
      m_target(parts::narrowComboBox("target")), m_count(new QSlider(Qt::Horizontal)), m_countText(parts::label()),
      m_running(new Pill), m_pending(new Pill), m_lost(new Pill), m_added(new Pill), m_removed(new Pill),
      m_cost(new Pill), m_summary(new Banner("whatIfSummary")), m_nodes(new NodeCards("whatIfNodes")),
      m_troubles(new RowView("troubles", {tr("Pods"), tr("Why they do not run")})),
      m_troublesCard(new Card({}, m_troubles))
{

    m_count->setObjectName("nodeCount");
    m_source->setAccessibleName(tr("Workload"));
    m_event->setAccessibleName(tr("Event"));
    m_target->setAccessibleName(tr("Affected node, zone or pool"));
    m_count->setAccessibleName(tr("Nodes"));
    m_troubles->setMaximumHeight(8 * fontMetrics().height());
    m_nodes->setEmptyText(tr("There are no nodes."));
    auto *counts = new QWidget;
    counts->setObjectName("whatIfCounts");
    counts->setLayout(parts::row({m_running, m_pending, m_lost, m_added, m_removed, m_cost, nullptr}));
    QVBoxLayout *layout = parts::column(this);
    m_expander->setAccessibleName(tr("Expander"));
    m_expander->setToolTip(tr("How the cluster autoscaler chooses among the pools that would help."));
    m_size->setAccessibleName(tr("Size"));
    m_cost->setObjectName("whatIfCost");
    layout->addLayout(
        parts::row({m_source, parts::pushButton("chooseWorkload", tr("Workload…"), this, [this] { askForWorkload(); }),
                    parts::label(tr("Expander")), m_expander}));
    layout->addLayout(parts::row({m_event, m_target, m_size, m_count, m_countText, nullptr}));
    layout->addWidget(counts);
    layout->addWidget(m_summary);
    layout->addWidget(m_nodes, 1);
    layout->addWidget(m_troublesCard);
    connect(m_source, &QComboBox::activated, this, &WhatIfTab::chooseSource);
    for (QComboBox *box : {m_event, m_target, m_expander})
        connect(box, &QComboBox::activated, this, &WhatIfTab::refresh);
    connect(m_size, &QLineEdit::textChanged, this, &WhatIfTab::refresh);
    connect(m_count, &QSlider::valueChanged, this, &WhatIfTab::refresh);
}

void WhatIfTab::askForWorkload()
{
    auto *dialog = new FormDialog(this, "workloadDialog", tr("Workload"), tr("Place"));
    auto *text = new CodeView("workloadText");
    text->setReadOnly(false);
    text->setMarginWidth(0, "0000");
    text->setBytes(m_ownText);
    dialog->form()->addRow(parts::paragraph(tr("Paste or open manifests (Pod, Deployment, StatefulSet, Job, DaemonSet, "
                                               "PodDisruptionBudget), or an Anyscale compute config.")));
    QPushButton *open = parts::pushButton("openWorkload", tr("Open…"), dialog, [this, text] {
        for (const QString &path :
             document().prompts().filesToOpen(tr("Open workload"), tr("All files (*)")).mid(0, 1)) {
            if (const Result<DecodedText> read = readText(path))
                text->setBytes(read->utf8);
            else
                emit document().failed(read.error());
        }
    });
    dialog->form()->addRow(parts::row({open, nullptr}));
    dialog->addBody(text);
    dialog->ask(
        [this, text] {
            return parseDocuments(text->bytes(), makeSource(Source::Kind::File, tr("workload")))
                .and_then([&](const List &documents) {
                    return podsToPlace(documents, analysis(), environment().pools).map([&](const Workload &) {
                        m_ownText = text->bytes();
                        m_ownWorkload = documents;
                        m_source->setCurrentIndex(0);
                        chooseSource(0);
                    });
                });
        },
        95, 30);
}

void WhatIfTab::offerSources()
{
    QStringList titles{tr("My workload on my pools")};
    for (const Value &sample : whatIfSamples())
        titles << tr("Sample: %1").arg(resourceText(sample["title"]));
    const QStringList &files = document().project().workloadFiles;
    for (int index = 1; const QString &file : files)
        titles.insert(index++, QFileInfo(file).fileName());
    parts::setItems(m_source, titles);
    if (m_file.isEmpty())
        return;
    m_source->setCurrentIndex(static_cast<int>(files.indexOf(m_file)) + 1);
    if (!files.contains(m_file))
        m_file.clear();
}

void WhatIfTab::reveal(const Path &path)
{
    offerSources();
    m_source->setCurrentIndex(static_cast<int>(document().project().workloadFiles.indexOf(path.last().key())) + 1);
    chooseSource(m_source->currentIndex());
}

void WhatIfTab::chooseSource(int index)
{
    const QStringList &files = document().project().workloadFiles;
    const auto sample = index - 1 - files.size();
    m_file = files.value(index - 1);
    m_sample = sample >= 0 ? whatIfSamples().at(static_cast<size_t>(sample)) : Value();
    const Incident start = Incident::firstOf(eventsOfSample(m_sample));
    m_event->setCurrentIndex(static_cast<int>(start.kind));
    offerTargets();
    m_target->setCurrentText(start.target);
    if (start.kind == Incident::Kind::PoolScales)
        m_count->setValue(start.nodes);
    refresh();
}

void WhatIfTab::offerTargets()
{
    m_pools = m_sample.isAbsent() ? pricedPools() : NodePool::listFrom(m_sample["pools"].list()).value();
    using enum Incident::Kind;
    const Incident::Kind event = incident().kind;
    parts::setItems(m_target, Incident::targetsAmong(m_pools, event));
    m_target->setVisible(incident().needsTarget());
    m_size->setVisible(incident().needsSize());
    const QSignalBlocker quiet(m_count);
    const auto pool = std::ranges::find(m_pools, m_target->currentText(), &NodePool::name);
    if (event == PoolScales && pool != m_pools.end()) {
        constexpr int leastRange = 10;
        m_count->setRange(0, std::max({2 * pool->count, pool->maxCount, leastRange}));
        m_count->setValue(m_count->accessibleDescription() == pool->name ? m_count->value() : pool->count);
    }
    if (constexpr int mostAdded = 20; event == PoolComes)
        m_count->setRange(1, mostAdded);
    m_count->setAccessibleDescription(event == PoolScales ? m_target->currentText() : QString());
    m_count->setVisible(incident().needsNodes());
    m_countText->setVisible(incident().needsNodes());
    m_countText->setText(tr("%n node(s)", nullptr, m_count->value()));
}

Incident WhatIfTab::incident() const
{
    return {.kind = static_cast<Incident::Kind>(m_event->currentIndex()),
            .target = m_target->currentText(),
            .nodes = m_count->value(),
            .size = m_size->text().trimmed().section(u' ', 0, 0)};
}

void WhatIfTab::refresh()
{
    offerSources();
    offerTargets();
    m_simulating.start([this, file = m_file, workloads = environment().workloads, own = document().analysis(),
                        pools = m_pools, sample = m_sample, documents = m_ownWorkload, happening = incident().events(),
                        expander = static_cast<Expander>(m_expander->currentIndex())](const std::stop_token &stop) {
        const auto podsOfSource = [&] {
            if (!file.isEmpty())
                return podsOfWorkloadFile(file, workloads, *own, pools);
            return sample.isAbsent() ? podsToPlace(documents, *own, pools) : workloadOfSample(sample);
        };
        const Result<Workload> workload = podsOfSource();
        return [this, result = workload.and_then([&](const Workload &pods) {
            return simulate(pools, pods, happening, stop, expander);
        })] { present(result); };
    });
}

void WhatIfTab::showCounts(const WhatIf &result)
{
    const auto show = [](Pill *pill, const QString &text, qsizetype count, theme::Role role) {
        pill->display(text.arg(count), count > 0 ? role : theme::Role::Muted);
    };
    show(m_running, tr("Running: %1"), result.placedCount(), theme::Role::Added);
    show(m_pending, tr("Pending: %1"), std::ssize(result.pending), theme::Role::Warning);
    show(m_lost, tr("Lost: %1"), result.lost.size(), theme::Role::Error);
    show(m_added, tr("Nodes added: %1"), result.addedCount(), theme::Role::Accent);
    m_removed->display(incident().kind == Incident::Kind::WorkEnds ? tr("Nodes removed: %1").arg(result.removedCount())
                                                                   : QString(),
                       theme::Role::Accent);
    m_cost->display(result.usdPerHour() && !result.nodes.empty() ? tr("%1 an hour").arg(usdText(result.usdPerHour()))
                                                                 : QString(),
                    theme::Role::Muted);
    m_cost->setToolTip(parts::toolTip(result.priceCaption));
    m_running->parentWidget()->setAccessibleName(result.summary());
}

void WhatIfTab::present(const Result<WhatIf> &result)
{
    const WhatIf shown = result.value_or(WhatIf());
    m_nodes->setNodes(nodeCardsOf(shown));
    showCounts(shown);
    if (!result) {
        m_summary->display(Severity::Error, result.error().text());
    } else if (m_sample.isAbsent() && (m_pools.empty() || (m_ownWorkload.empty() && m_file.isEmpty()))) {
        m_summary->display(Severity::Info, m_pools.empty()
                                               ? tr("Add pools on the Pools tab, or choose a sample above.")
                                               : tr("Choose a workload to place on these nodes, or a sample above."));
    } else {
        const Severity severity = !shown.warnings.isEmpty()                         ? Severity::Error
                                  : !shown.pending.empty() || !shown.lost.isEmpty() ? Severity::Warning
                                                                                    : Severity::Info;
        m_summary->display(severity,
                           (shown.warnings.mid(0, 3) + QStringList{resourceText(m_sample["lesson"])} + shown.notes)
                               .join(u'\n')
                               .replace("\n\n", "\n")
                               .trimmed());
    }
    showTroubles(shown);
}

void WhatIfTab::showTroubles(const WhatIf &result)
{
    m_troubles->setHeadings(result.keptNodes.empty() ? QStringList{tr("Pods"), tr("Why they do not run")}
                                                     : QStringList{tr("Nodes and pods"), tr("Why they stay or wait")});
    std::vector<TableRow> rows;
    for (const auto &[reason, pods] : troublesOf(result)) {
        const int more = static_cast<int>(pods.size()) - 1;
        const QString names = more == 0 ? pods.first() : tr("%1 and %n more", nullptr, more).arg(pods.first());
        rows.push_back({.key = reason, .cells = {names, reason}});
        for (const QString &pod : pods.mid(1))
            rows.back().children.push_back({.key = pod, .cells = {pod}});
    }
    m_troublesCard->setHidden(rows.empty());
    m_troubles->setRows(std::move(rows));
}

} // namespace pw
