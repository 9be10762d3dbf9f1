#include "pages/workloads/GroupPodView.h"

#include "document/Document.h"
#include "scheduling/GroupPods.h"
#include "theme/Card.h"
#include "widgets/Banner.h"
#include "widgets/ObjectDiffView.h"
#include "widgets/Parts.h"

#include <QCheckBox>

namespace pw {

GroupPodView::GroupPodView(Document &document)
    : m_document(document), m_group(parts::comboBox("podGroup")),
      m_market(parts::comboBox("podMarket", {tr("On spot"), tr("On demand")})), m_note(new Banner("groupPodNote")),
      m_diff(new ObjectDiffView)
{
    m_group->setAccessibleName(tr("Node group"));
    m_group->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_market->setAccessibleName(tr("Market"));
    m_diff->setObjectName("groupPod");
    auto *allLines = new QCheckBox(tr("All lines"));
    auto *card = new Card(tr("Pod"), m_diff);
    card->setNote(tr("Click a marked line to see where it comes from."));
    card->addActions({m_group, m_market, allLines});
    card->body()->addWidget(m_note);
    parts::column(this)->addWidget(card);

    connect(allLines, &QCheckBox::toggled, this, [this](bool all) { m_diff->setOnlyChanges(!all); });
    for (QComboBox *box : {m_group, m_market})
        connect(box, &QComboBox::activated, this, &GroupPodView::refresh);
    connect(m_diff, &ObjectDiffView::changeChosen, this, &GroupPodView::trace);
}

void GroupPodView::display(const std::optional<ComputeConfig> &config, const AnalysisPtr &analysis)
{
    m_config = config;
    m_analysis = analysis;
    if (isVisible())
        refresh();
}

void GroupPodView::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void GroupPodView::refresh()
{
    QStringList names;
    for (const NodeGroup &group : m_config.value_or(ComputeConfig()).groups)
        names << group.name;
    parts::setItems(m_group, names);
    m_group->setHidden(names.isEmpty());
    if (!m_config || !m_analysis) {
        m_previewing.cancel();
        m_market->hide();
        present(failure("no-pod", tr("A pod takes a compute config in the file, and an environment that it is for.")),
                {}, m_document.redactor());
        return;
    }
    const NodeGroup group = m_config->groups.at(static_cast<size_t>(m_group->currentIndex()));
    const bool mayChoose = group.markets == NodeGroup::Markets::PreferSpot;
    const bool isSpot = mayChoose ? m_market->currentIndex() == 0 : group.markets == NodeGroup::Markets::Spot;
    m_market->setVisible(mayChoose);
    const PodChoice choice{isSpot ? Market::Spot : Market::OnDemand, m_config->written["zones"].item(0).display()};
    m_previewing.start([this, config = *m_config, group, choice, analysis = m_analysis,
                        own = m_document.redactor()](const std::stop_token &) {
        return [this, preview = previewGroup(*analysis, config, group, choice),
                assumptions = podAssumptions(config, group),
                redactor = own.with(analysis->redactor()).with(Redactor::of(config.written))] {
            present(preview, assumptions, redactor);
        };
    });
}

void GroupPodView::present(const Result<Preview> &preview, const QStringList &assumptions, const Redactor &redactor)
{
    m_shown = {.preview = preview.value_or(Preview())};
    m_diff->setObjects(redactor.masked(m_shown.before(-1)), redactor.masked(m_shown.after(-1)),
                       sourceNotes(m_shown, -1));
    if (!preview)
        m_note->display(Severity::Warning, redactor.masked(preview.error().sentence()));
    else if (const Step *failed = preview->failedStep())
        m_note->display(Severity::Error, redactor.masked(failed->reason), tr("Show line"),
                        [this, origin = failed->cause.origin] { emit m_document.revealRequested(origin); });
    else
        m_note->display(Severity::Info, assumptions.join(u' '));
}

void GroupPodView::trace(const Path &path, bool isAdded)
{
    const Value &part = (isAdded ? m_shown.after(-1) : m_shown.before(-1)).at(path);
    if (const Step *step = isAdded ? m_shown.preview.writerOf(part) : m_shown.preview.removerOf(part))
        emit m_document.revealRequested(Origin((isAdded ? Preview::causeOf(*step, part) : step->cause).origin));
}

} // namespace pw
