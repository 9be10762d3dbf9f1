#include "widgets/FitCells.h"

#include "base/Tr.h"

namespace pw {

TableCell fitCell(const TypeFit *fit)
{
    using theme::Role;
    if (fit == nullptr)
        return {};
    if (!fit->problem.isEmpty())
        return TableCell::pill("✕ " + Tr::tr("No pod"), Role::Error).withToolTip(fit->problem);
    const QString doubt = Tr::tr("This rests on an estimate, or on something that is not modelled.");
    if (fit->fit.isUnknown)
        return TableCell::pill("? " + Tr::tr("Unknown"), Role::Muted)
            .withToolTip(Tr::tr("It fits no known node, but a provisioner may make one."));
    if (!fit->fit.fits() && fit->fit.isCertain)
        return TableCell::pill("✕ " + Tr::tr("No pool"), Role::Error);
    if (!fit->fit.fits())
        return TableCell::pill("? " + Tr::tr("Likely no pool"), Role::Warning).withToolTip(doubt);

    const QString text = fit->fit.madeNode
                             ? fit->pool + " · " + fit->size
                             : Tr::tr("%1 · %2 a node").arg(fit->pool, QString::number(fit->fit.podsPerNode));
    QStringList notes{text};
    if (fit->market == Market::Spot)
        notes << Tr::tr("The workload must run on spot.");
    if (fit->isWasteful())
        notes << Tr::tr("Much of each node stays idle.");
    if (!fit->fit.isCertain)
        notes << doubt;
    // A doubt about the pod holds on every pool, and would turn the whole column amber.
    if (fit->fit.isMarginal)
        return TableCell::pill("? " + text, Role::Warning).withToolTip(notes.join(u'\n'));
    return TableCell::pill("✓ " + text, fit->isWasteful() ? Role::Muted : Role::Added).withToolTip(notes.join(u'\n'));
}

TableCell shareCell(const TypeFit *fit)
{
    if (fit == nullptr || !fit->fit.fits())
        return TableCell().withSortKey(0);
    QStringList uses;
    for (const NodeUse &use : fit->uses)
        uses << resourceTitle(use) + ": " + usedText(use);
    const BarSegment used{fit->share(), fit->isWasteful() ? theme::Role::Warning : theme::Role::Accent, {}};
    return TableCell::bar({used}, QStringLiteral("%1%").arg(qRound(100 * fit->share()))).withToolTip(uses.join(u'\n'));
}

TableCell priceCell(Usd usd)
{
    return TableCell::number(usd.value_or(-1), usdText(usd)).withColor(usd ? theme::Role::Text : theme::Role::Muted);
}

TableCell podPriceCell(const TypeFit *fit)
{
    if (fit == nullptr || !fit->fit.fits())
        return TableCell().withSortKey(-1);
    return priceCell(fit->usdPerPod).withToolTip(fit->usdPerPod ? podPriceText(*fit) : QString());
}

QString podPriceText(const TypeFit &fit)
{
    return Tr::tr("A pod costs %1 an hour on %2, and %3% of the node is stranded.")
        .arg(usdText(fit.usdPerPod), fit.size)
        .arg(qRound(100 * (1 - fit.share())));
}

QString resourceTitle(const NodeUse &use)
{
    if (use.resource == u"memory")
        return Tr::tr("Memory");
    return use.resource == u"cpu" ? "CPU" : use.resource == gpuResource ? "GPU" : "TPU";
}

BarSegment usedSegment(const NodeUse &use)
{
    const TypeFit alone{.fit = {.podsPerNode = 1}, .uses = {use}};
    return {alone.share(), alone.isWasteful() ? theme::Role::Warning : theme::Role::Accent, resourceTitle(use)};
}

QString usedText(const NodeUse &use)
{
    const bool isMemory = use.resource == u"memory";
    const auto figure = [isMemory](const Quantity &amount) {
        constexpr double gibibyte = 1 << 30;
        return QString::number(qRound(static_cast<double>(amount.milli()) / (isMemory ? gibibyte : 1) / 100) / 10.0);
    };
    return Tr::tr("%1 of %2").arg(figure(use.used), figure(use.used + use.stranded)) + (isMemory ? " GiB" : "");
}

} // namespace pw
