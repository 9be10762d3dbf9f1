#pragma once

#include "itemmodels/RowModel.h"
#include "pages/preview/ShownPreview.h"

#include <QListView>

namespace pw {

/// What the patches do, in words under their topics, each with where it is written. A row's number is its effect's.
class EffectsView : public QListView {
    Q_OBJECT

public:
    EffectsView();
    void display(const ShownPreview &shown);

signals:
    void chosen();

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void paintEvent(QPaintEvent *event) override;

private:
    RowModel *m_rows;
    bool m_isUpdating = false;
};

} // namespace pw
