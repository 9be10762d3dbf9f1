#pragma once

#include "editors/Field.h"
#include "itemmodels/RowView.h"

namespace pw {

/// A list or a map as a small table that is edited in place. What the columns do not show is kept.
class TableField : public Field {
    Q_OBJECT

public:
    enum class Shape {
        /// A list of texts.
        Strings,
        /// A map; the columns are its keys and its values.
        Pairs,
        /// A list of maps.
        Records,
    };

    TableField(Shape shape, std::vector<KeyInfo::Column> columns = {});
    /// For a table that has no label beside it.
    void setAddText(const QString &text);
    void setShowsSecrets(bool shows) override;

protected:
    void display(const Value &value) override;

private:
    void fillTable();
    void addRow();
    void dropEmptyRows();
    void removeRow();
    void setCell(int row, int column, const Value &cell);
    [[nodiscard]] TableCell cellOf(const Value &value, const KeyInfo::Column &column) const;
    void editNestedMap(int row, const KeyInfo::Column &column);
    void sendRows();

    Shape m_shape;
    std::vector<KeyInfo::Column> m_columns;
    /// A map for each row, by column name. Rows that are still empty are here but not in the value.
    List m_rows;
    bool m_showsSecrets = false;
    RowView *m_table = nullptr;
    QAction *m_add = nullptr;
    QAction *m_remove = nullptr;
    QWidget *m_removeButton = nullptr;
};

} // namespace pw
