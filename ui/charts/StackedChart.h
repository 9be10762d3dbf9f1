#pragma once

#include "theme/UsageBar.h"

class QChartView;

namespace pw {

/// Bars that show how wholes divide into parts, along one scale. The caller gives the figures in a table too.
class StackedChart : public QWidget {
    Q_OBJECT

public:
    struct Part {
        QString name;
        /// One for each bar.
        QList<double> amounts;
        BarColor color;

        bool operator==(const Part &) const = default;
    };

    enum class Scale { Percent, Seconds };

    explicit StackedChart(Scale scale);
    void setBars(const QStringList &bars, const QList<Part> &parts);

protected:
    void changeEvent(QEvent *event) override;

private:
    void redraw();

    Scale m_scale;
    QChartView *m_view;
    QStringList m_bars;
    QList<Part> m_parts;
};

} // namespace pw
