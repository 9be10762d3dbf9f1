#include "pages/types/FitSummary.h"

#include "theme/Label.h"
#include "theme/Pill.h"
#include "widgets/FitCells.h"
#include "widgets/Parts.h"

namespace pw {

FitSummary::Verdict FitSummary::Verdict::of(const Analysis &analysis, const QString &instanceType,
                                            const std::vector<PoolFitter> &pools)
{
    Verdict verdict{bestFit(analysis, instanceType, pools), {}, {}};
    if (verdict.fit.usdPerPod)
        verdict.priceCaption = pools.front().pool().prices.value().caption();
    const InstanceType *type = analysis.instanceType(instanceType);
    if (type != nullptr && !pools.empty() && !verdict.fit.fit.fits() && verdict.fit.problem.isEmpty()) {
        const NearMiss miss = nearestMiss(analysis, *type, pools);
        verdict.nearestPool = miss.pool->pool().name;
        verdict.reasons = miss.account.reasons;
    }
    return verdict;
}

FitSummary::FitSummary()
    : m_pill(new Pill), m_note(new Label({}, theme::TextStyle::Small, theme::Role::Muted)),
      m_reasons(parts::paragraph())
{
    setObjectName("fitSummary");
    m_pill->setObjectName("fitPill");
    m_note->setObjectName("fitNote");
    m_reasons->setObjectName("fitReasons");
    // What changes with each key must not move the form that is being typed into.
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHBoxLayout *heading = parts::row({m_pill, m_note});
    heading->setStretch(1, 1);
    QHBoxLayout *meters = parts::row({});
    meters->setSpacing(theme::wide);
    // CPU, memory and an accelerator.
    for (int count = 0; count < 3; ++count) {
        const Meter meter{new QWidget, new Label({}, theme::TextStyle::Small), new UsageBar};
        meter.whole->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QVBoxLayout *column = parts::column(meter.whole);
        column->setSpacing(theme::tight);
        column->addWidget(meter.text);
        column->addWidget(meter.bar);
        meters->addWidget(meter.whole, 1);
        m_meters.push_back(meter);
    }
    QVBoxLayout *layout = parts::column(this);
    layout->addLayout(heading);
    layout->addLayout(meters);
    layout->addWidget(m_reasons);
}

void FitSummary::display(const Verdict &verdict)
{
    const TypeFit &fit = verdict.fit;
    const TableCell pill = fitCell(&fit);
    m_pill->display(pill.text, pill.color.value_or(theme::Role::Muted));
    m_pill->setToolTip(parts::toolTip(pill.toolTip));
    QStringList notes;
    if (fit.usdPerPod)
        notes << podPriceText(fit);
    else if (fit.fit.fits())
        notes << tr("Such pods use %1% of a node.").arg(qRound(100 * fit.share()));
    if (fit.fit.fits() && fit.market == Market::Spot)
        notes << tr("The workload must run on spot.");
    if (!verdict.nearestPool.isEmpty())
        notes << tr("The nearest pool is %1.").arg(verdict.nearestPool);
    if (!fit.fit.isCertain)
        notes << tr("This is an estimate.");
    if (fit.usdPerPod)
        notes << verdict.priceCaption;
    m_note->setText(notes.join(u' '));

    for (size_t index = 0; const Meter &meter : m_meters) {
        meter.whole->setVisible(index < fit.uses.size());
        if (index >= fit.uses.size())
            continue;
        const NodeUse &use = fit.uses[index++];
        meter.text->setText(resourceTitle(use) + ": " + usedText(use));
        meter.bar->setSegments({usedSegment(use)});
    }
    constexpr int mostReasons = 3;
    m_reasons->setText(fit.problem.isEmpty() ? verdict.reasons.mid(0, mostReasons).join(u'\n') : fit.problem);
    m_reasons->setHidden(m_reasons->text().isEmpty());
}

} // namespace pw
