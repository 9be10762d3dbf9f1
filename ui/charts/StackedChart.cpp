#include "charts/StackedChart.h"

#include "theme/Theme.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHorizontalStackedBarSeries>
#include <QLegendMarker>
#include <QVBoxLayout>
#include <QValueAxis>
#include <cmath>

namespace pw {

StackedChart::StackedChart(Scale scale) : m_scale(scale), m_view(new QChartView)
{
    setObjectName("stackedChart");
    m_view->setFrameShape(QFrame::NoFrame);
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

void StackedChart::setBars(const QStringList &bars, const QList<Part> &parts)
{
    if (bars == m_bars && parts == m_parts)
        return;
    m_bars = bars;
    m_parts = parts;
    setFixedHeight(fontMetrics().height() * (2 * static_cast<int>(bars.size()) + 5));
    redraw();
}

void StackedChart::changeEvent(QEvent *event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        redraw();
}

void StackedChart::redraw()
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
        set->append(QList<double>(part.amounts.rbegin(), part.amounts.rend()));
        set->setColor(colorOf(part.color));
        set->setBorderColor(theme::color(theme::Ground::Card));
        series->append(set);
        std::ranges::transform(totals, part.amounts, totals.begin(), std::plus());
    }
    series->setBarWidth(0.55);
    chart.addSeries(series);

    auto *names = new QBarCategoryAxis;
    for (auto bar = m_bars.crbegin(); bar != m_bars.crend(); ++bar)
        names->append(bar->toHtmlEscaped());
    names->setGridLineVisible(false);
    names->setTruncateLabels(false);
    auto *scale = new QValueAxis;
    const bool isPercent = m_scale == Scale::Percent;
    const double step = isPercent ? 25 : 60;
    const double steps = std::max(std::ceil((totals.isEmpty() ? 0 : std::ranges::max(totals)) / step - 0.001), 1.0);
    constexpr double mostTicks = 8;
    scale->setRange(0, steps * step);
    scale->setTickType(QValueAxis::TicksDynamic);
    scale->setTickInterval(step * std::ceil(steps / mostTicks));
    scale->setLabelFormat(isPercent ? "%.0f%" : "%.0f s");
    chart.addAxis(names, Qt::AlignLeft);
    chart.addAxis(scale, Qt::AlignBottom);
    for (QAbstractAxis *axis : chart.axes()) {
        series->attachAxis(axis);
        axis->setLabelsFont(theme::font(axis == names ? theme::TextStyle::Body : theme::TextStyle::Small));
        axis->setLabelsColor(theme::color(axis == names ? theme::Role::Text : theme::Role::Muted));
        axis->setLineVisible(false);
        axis->setGridLineColor(theme::color(theme::Ground::Border));
    }
    chart.setBackgroundBrush(theme::color(theme::Ground::Card));
    chart.legend()->setFont(theme::font(theme::TextStyle::Small));
    chart.legend()->setLabelColor(theme::color(theme::Role::Muted));
}

} // namespace pw
