#include "pages/preview/PodPicture.h"

#include "chart/objects/Placement.h"
#include "chart/objects/PodResources.h"
#include "charts/ShareChart.h"
#include "editors/CellDelegate.h"

namespace pw {

PodPicture::PodPicture()
    : m_chart(new ShareChart),
      m_containers(new RowView("containers", {tr("Container"), tr("CPU"), tr("Memory"), tr("Devices")})),
      m_placement(parts::paragraph())
{
    new CellDelegate(m_containers);
    QVBoxLayout *layout = parts::column(this, theme::gap);
    layout->addWidget(parts::heading(tr("Share of the instance type"), 1));
    layout->addWidget(m_chart);
    layout->addWidget(m_containers);
    layout->addWidget(parts::heading(tr("Where it may run"), 1));
    layout->addWidget(m_placement);
    layout->addStretch(1);
}

void PodPicture::setPod(const Value &pod, const Shape &shape)
{
    QList<std::pair<QString, Quantity>> totals{{"cpu", shape.cpu}, {"memory", shape.memory}};
    totals.append(QList<std::pair<QString, Quantity>>(shape.devices.begin(), shape.devices.end()));
    QStringList bars;
    for (const auto &[resource, total] : totals)
        bars << amountText(resource, total);

    const List &containers = pod["spec"]["containers"].list();
    std::vector<TableRow> rows;
    QList<ShareChart::Part> shares;
    for (const Value &container : containers) {
        const Amounts requests = containerRequests(container);
        ShareChart::Part share{container["name"].display(), {}};
        for (const auto &[resource, total] : totals)
            share.percents << (total.isZero() ? 0
                                              : 100.0 * static_cast<double>(requests.value(resource).milli())
                                                    / static_cast<double>(total.milli()));
        QStringList devices;
        for (const auto &[resource, amount] : requests.asKeyValueRange()) {
            if (resource != u"cpu" && resource != u"memory")
                devices << amountText(resource, amount);
        }
        const auto withShare = [&](const QString &amount, int bar) {
            return tr("%1 (%2%)").arg(amount).arg(share.percents[bar], 0, 'f', 1);
        };
        rows.push_back({.cells = {share.name, withShare(requests.value("cpu").countText(), 0),
                                  withShare(requests.value("memory").readableBytes(), 1), devices.join(", ")}});
        shares << share;
    }
    m_containers->setRows(std::move(rows));
    fitToRows(m_containers);
    m_chart->setShares(bars, shares);
    const QStringList lines = placementOf(pod["spec"]);
    m_placement->setText(lines.isEmpty() ? tr("Runs on any node without taints.") : "• " + lines.join("\n• "));
}

} // namespace pw
