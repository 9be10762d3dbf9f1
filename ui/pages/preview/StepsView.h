#pragma once

#include "itemmodels/RowView.h"
#include "pages/preview/ShownPreview.h"

class QCheckBox;

namespace pw {

/// The patches' operations in their order, to go through one by one.
class StepsView : public QWidget {
    Q_OBJECT

public:
    StepsView();
    void display(const std::vector<Step> &steps, const Redactor &redactor);
    /// The index of the step being looked at, or -1 for all steps together.
    [[nodiscard]] int current() const;
    void rewind();

signals:
    void chosen();

private:
    void fill();
    void stepBy(int rows);

    RowView *m_table;
    QCheckBox *m_showsSkipped;
    /// Each with whether it was skipped.
    std::vector<std::pair<TableRow, bool>> m_rows;
};

} // namespace pw
