#pragma once

#include "base/Quantity.h"
#include "theme/UsageBar.h"

class QGridLayout;

namespace pw {

class Label;

/// How CPU, memory and devices divide: a named bar with a figure for each, and a legend.
class ResourceBars : public QWidget {
    Q_OBJECT

public:
    struct Part {
        QString name;
        Quantity amount;
        BarColor color;
    };

    struct Bar {
        QString name;
        BarSegments segments;
        QString figure;

        /// The figure is "`counted` of `whole`".
        static Bar of(const QString &resource, const QList<Part> &parts, Quantity counted, Quantity whole);
    };

    explicit ResourceBars(const QString &name);
    void setBars(const QList<Bar> &bars);

private:
    struct Row {
        Label *name;
        UsageBar *bar;
        Label *figure;
    };

    QGridLayout *m_grid;
    QList<Row> m_rows;
    Legend *m_legend;
};

/// "CPU", "Memory", "GPU", or else the resource's own name.
QString resourceTitle(const QString &resource);
/// Rounded for reading: "15.89" or "56.3 GiB".
QString resourceFigure(const QString &resource, Quantity amount);

} // namespace pw
