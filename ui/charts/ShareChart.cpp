#include "charts/ShareChart.h"

#include "theme/Theme.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHorizontalStackedBarSeries>
#include <QLegendMarker>
#include <QVBoxLayout>
#include <QValueAxis>

namespace pw {

ShareChart::ShareChart() : m_view(new QChartView)
{
    setObjectName("shareChart");
    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->chart()->setMargins({});
    m_view->chart()->layout()->setContentsMargins(0, 0, 0, 0);
    m_view->chart()->setBackgroundRoundness(0);
    m_view->chart()->legend()->setAlignment(Qt::AlignBottom);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
}

void ShareChart::setShares(const QStringList &bars, const QList<Part> &parts)
{
    if (bars == m_bars && parts == m_parts)
        return;
    m_bars = bars;
    m_parts = parts;
    setFixedHeight(fontMetrics().height() * (2 * static_cast<int>(bars.size()) + 6));
    redraw();
}

void ShareChart::changeEvent(QEvent *event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        redraw();
}

void ShareChart::redraw()
{
    QChart &chart = *m_view->chart();
    chart.removeAllSeries();
    for (QAbstractAxis *axis : chart.axes()) {
        chart.removeAxis(axis);
        delete axis;
    }
    // Qt Charts reads its labels as HTML, and draws the first bar lowest.
    auto *series = new QHorizontalStackedBarSeries;
    QList<double> totals(m_bars.size());
    for (const Part &part : std::as_const(m_parts)) {
        auto *set = new QBarSet(part.name.toHtmlEscaped());
        set->append(QList<double>(part.percents.rbegin(), part.percents.rend()));
        set->setColor(theme::seriesColor(series->count()));
        set->setBorderColor(set->color());
        series->append(set);
        std::ranges::transform(totals, part.percents, totals.begin(), std::plus());
    }
    series->setBarWidth(0.7);
    chart.addSeries(series);

    auto *names = new QBarCategoryAxis;
    for (auto bar = m_bars.crbegin(); bar != m_bars.crend(); ++bar)
        names->append(bar->toHtmlEscaped());
    names->setGridLineVisible(false);
    names->setTruncateLabels(false);
    auto *scale = new QValueAxis;
    scale->setRange(0, std::max(100.0, totals.isEmpty() ? 0 : std::ranges::max(totals)));
    scale->setTickType(QValueAxis::TicksDynamic);
    scale->setTickInterval(scale->max() > 300 ? scale->max() / 4 : 25);
    scale->setLabelFormat("%.0f%");
    chart.addAxis(names, Qt::AlignLeft);
    chart.addAxis(scale, Qt::AlignBottom);
    for (QAbstractAxis *axis : chart.axes()) {
        series->attachAxis(axis);
        axis->setLabelsFont(font());
        axis->setLabelsColor(theme::color(theme::Role::Text));
        axis->setLinePenColor(palette().color(QPalette::Mid));
        axis->setGridLineColor(palette().color(QPalette::Mid));
    }
    chart.setBackgroundBrush(palette().base());
    chart.legend()->setFont(font());
    chart.legend()->setLabelColor(theme::color(theme::Role::Text));
}

} // namespace pw
