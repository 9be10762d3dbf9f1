#pragma once

#include <QWidget>

class QChartView;

namespace pw {

/// Bars that show how wholes divide into parts, in percent. The caller gives the figures in a table too.
class ShareChart : public QWidget {
    Q_OBJECT

public:
    struct Part {
        QString name;
        /// One for each bar.
        QList<double> percents;

        bool operator==(const Part &) const = default;
    };

    ShareChart();
    void setShares(const QStringList &bars, const QList<Part> &parts);

protected:
    void changeEvent(QEvent *event) override;

private:
    void redraw();

    QChartView *m_view;
    QStringList m_bars;
    QList<Part> m_parts;
};

} // namespace pw
