#pragma once

#include "itemmodels/TableRow.h"
#include "scheduling/PodShare.h"

#include <QWidget>

class QLabel;

namespace pw {

class Label;
class Pill;
class ResourceBars;

/// What a pod takes of a node of its best pool, or of its instance type.
class ShareView : public QWidget {
    Q_OBJECT

public:
    ShareView();
    void display(const PodShare &share);

private:
    Label *m_title;
    Pill *m_verdict;
    QLabel *m_reason;
    ResourceBars *m_bars;
};

/// The pod's containers with what each requests: name, CPU, memory and devices.
std::vector<TableRow> containerRows(const Value &pod);

} // namespace pw
