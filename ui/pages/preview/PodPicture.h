#pragma once

#include "chart/instancetypes/InstanceType.h"
#include "itemmodels/RowView.h"
#include "widgets/Parts.h"

namespace pw {

class ShareChart;

/// A pod's containers and their share of the instance type, as a chart and a table, and where it may run.
class PodPicture : public QWidget {
    Q_OBJECT

public:
    PodPicture();
    void setPod(const Value &pod, const Shape &shape);

private:
    ShareChart *m_chart;
    RowView *m_containers;
    QLabel *m_placement;
};

} // namespace pw
