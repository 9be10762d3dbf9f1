#include "pages/preview/ShareView.h"

#include "theme/Label.h"
#include "theme/Pill.h"
#include "widgets/Parts.h"
#include "widgets/ResourceBars.h"

namespace pw {

ShareView::ShareView()
    : m_title(new Label({}, theme::TextStyle::Heading)), m_verdict(new Pill), m_reason(parts::paragraph({}, true)),
      m_bars(new ResourceBars("podShare"))
{
    m_title->setObjectName("shareTitle");
    m_reason->setObjectName("shareReason");
    QVBoxLayout *layout = parts::column(this);
    layout->addLayout(parts::row({m_title, nullptr, m_verdict}));
    layout->addWidget(m_reason);
    layout->addWidget(m_bars);
}

void ShareView::display(const PodShare &share)
{
    m_title->setText(share.pool.isEmpty() ? tr("Share of the instance type") : tr("On a node of %1").arg(share.pool));
    if (share.fit.isUnknown)
        m_verdict->display(tr("Unknown"), theme::Role::Muted);
    else if (!share.fit.fits())
        m_verdict->display(share.nearestPool.isEmpty() ? QString() : tr("Fits no pool"), theme::Role::Error);
    else if (share.fit.isMarginal)
        m_verdict->display(tr("%1, if at all").arg(share.fit.podsPerNode), theme::Role::Warning);
    else
        m_verdict->display(tr("%1 per node").arg(share.fit.podsPerNode), theme::Role::Muted);
    m_reason->setText(share.nearestPool + ": " + share.reasons.value(0));
    m_reason->setVisible(!share.reasons.isEmpty());
    QList<ResourceBars::Bar> bars;
    for (const PodShare::Resource &each : share.resources) {
        bars << ResourceBars::Bar::of(each.name,
                                      {{"Ray", each.ray, theme::Role::Accent},
                                       {tr("Sidecars"), each.sidecars, theme::Role::Special},
                                       {tr("System"), each.reserved, theme::Role::Muted}},
                                      each.ray + each.sidecars, each.whole());
    }
    m_bars->setBars(bars);
}

std::vector<TableRow> containerRows(const Value &pod)
{
    List containers = pod["spec"]["containers"].list();
    std::ranges::copy_if(pod["spec"]["initContainers"].list(), std::back_inserter(containers),
                         [](const Value &each) { return each["restartPolicy"] == "Always"; });
    std::vector<TableRow> rows;
    for (const Value &container : containers) {
        Amounts requests = containerRequests(container);
        TableRow row{.cells = {container["name"].display()}};
        for (const char *resource : {"cpu", "memory"}) {
            const Quantity amount = requests.take(resource);
            row.cells.push_back(
                TableCell::number(static_cast<double>(amount.milli()), resourceFigure(resource, amount)));
        }
        QStringList devices;
        for (const auto &[resource, amount] : requests.asKeyValueRange())
            devices << amountText(resource, amount);
        row.cells.emplace_back(devices.join(", "));
        rows.push_back(std::move(row));
    }
    return rows;
}

} // namespace pw
