#pragma once

#include "itemmodels/RowFilter.h"
#include "itemmodels/RowModel.h"

#include <QTreeView>

class QLineEdit;

namespace pw {

/// The table that pages fill from plain rows. A position is a place among the top-level rows as they were given,
/// however the user has sorted and filtered them.
class RowView : public QTreeView {
    Q_OBJECT

public:
    RowView(const QString &name, const QStringList &headings);

    /// If the current row goes, the one that takes its place becomes current. This emits no signal of RowView's own.
    void setRows(std::vector<TableRow> rows);
    void setHeadings(const QStringList &headings);
    /// What it says while it has no rows.
    void setEmptyText(const QString &text);
    /// What it says while the search hides every row.
    void setNoMatchText(const QString &text) { m_noMatchText = text; }
    /// Lets a click on a heading sort. Until then, and after a third click, the rows keep the order given.
    void allowSorting();
    /// This column takes the spare width, in place of the last. Several share it.
    void stretchColumn(int column);
    /// Makes it as high as its top-level rows, or as `most` of them. Call it after setRows().
    void fitHeightToRows(int most = 8);
    void setSearch(const QString &text);
    void searchWith(QLineEdit *field);

    /// Of the top-level rows given, shown or not.
    [[nodiscard]] int rowCount() const { return m_rows->rowCount(); }
    /// For an index of this view. A child row has the position of its top-level row; no row has -1.
    [[nodiscard]] int positionOf(const QModelIndex &index) const;
    /// For an index of this view. No row gives an empty one.
    [[nodiscard]] const TableRow &rowAt(const QModelIndex &index) const;
    [[nodiscard]] const TableCell &cellAt(const QModelIndex &index) const;
    [[nodiscard]] int currentPosition() const { return positionOf(currentIndex()); }
    [[nodiscard]] const TableRow &currentRow() const { return rowAt(currentIndex()); }
    /// The first cell of each row that the search leaves, collapsed or not, from top to bottom.
    [[nodiscard]] QModelIndexList shownRows(const QModelIndex &parent = {}) const;
    /// Invalid if the search hides the row.
    [[nodiscard]] QModelIndex indexAtPosition(int position) const;
    void setCurrentPosition(int position);
    /// Goes this many top-level rows down as they are shown, or up if it is negative, and round at the ends.
    void stepCurrent(int rows);

signals:
    void currentRowChanged();
    /// By a double click or Enter.
    void rowActivated(int position);
    /// The button's row is then the current one.
    void buttonClicked(int position, int column);
    void rowToggled(int position, bool isChecked, int column);
    /// For an index of this view.
    void cellEdited(const QModelIndex &index, const QString &text);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    RowModel *m_rows;
    RowFilter *m_filter;
    QString m_noMatchText = tr("Nothing matches. Try fewer words.");
    bool m_isUpdating = false;
};

/// Gives a tree view the look of the window's tables.
void styleAsTable(QTreeView *view);
/// Paints the text in the middle of a view that shows no row.
void paintEmptyText(QTreeView *view, const QString &text);

} // namespace pw
