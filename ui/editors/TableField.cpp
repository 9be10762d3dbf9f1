#include "editors/TableField.h"

#include "base/Tree.h"
#include "chart/instancetypes/TypeFields.h"
#include "editors/CellDelegate.h"
#include "widgets/FormDialog.h"

#include <QAction>
#include <QShortcut>

namespace pw {

TableField::TableField(Shape shape, std::vector<KeyInfo::Column> columns)
    : m_shape(shape), m_columns(std::move(columns))
{
    if (m_columns.empty())
        m_columns = {{"key", tr("Key")}, {"value", tr("Value")}};
    QStringList headings;
    for (const KeyInfo::Column &column : m_columns)
        headings << column.label;
    m_table = new RowView("rows", headings);
    m_table->setHeaderHidden(shape == Shape::Strings);
    connect(new CellDelegate(m_table), &CellDelegate::finished, this, &TableField::dropEmptyRows);
    fitColumnsToText(m_table);
    m_remove = parts::action("removeRow", tr("Remove"), "remove", this, [this] { removeRow(); });
    m_removeButton = parts::button(m_remove);
    m_add = parts::action("addRow", tr("Add"), "add", this, [this] { addRow(); });
    QToolButton *add = parts::button(m_add);
    setFocusProxy(add);

    QVBoxLayout *layout = parts::column(this);
    layout->setSpacing(0);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    layout->addWidget(m_table);
    layout->addLayout(parts::row({add, m_removeButton, nullptr}));
    connect(m_table, &RowView::cellEdited, this, [this](const QModelIndex &index, const QString &text) {
        const bool isAmount = m_columns[static_cast<size_t>(index.column())].type == KeyInfo::Type::Number;
        setCell(index.row(), index.column(), isAmount ? amountFromText(text) : Value(text).ifSet());
    });
    connect(m_table, &RowView::rowToggled, this,
            [this](int row, bool isChecked, int column) { setCell(row, column, Value(isChecked).ifSet()); });
    const auto openNestedMap = [this](const QModelIndex &index) {
        if (const KeyInfo::Column &column = m_columns[static_cast<size_t>(index.column())];
            column.type == KeyInfo::Type::StringMap)
            editNestedMap(index.row(), column);
    };
    connect(m_table, &RowView::clicked, this, openNestedMap);
    auto *open = new QShortcut(Qt::Key_F2, m_table, nullptr, nullptr, Qt::WidgetShortcut);
    open->setEnabled(std::ranges::count(m_columns, KeyInfo::Type::StringMap, &KeyInfo::Column::type) > 0);
    connect(open, &QShortcut::activated, this, [this, openNestedMap] {
        const QModelIndex cell = m_table->currentIndex();
        if (cell.flags().testFlag(Qt::ItemIsEditable))
            m_table->edit(cell);
        else if (cell.isValid())
            openNestedMap(cell);
    });
    fillTable();
}

void TableField::setAddText(const QString &text)
{
    m_add->setText(text);
    focusProxy()->setAccessibleName(text);
}

void TableField::setShowsSecrets(bool shows)
{
    if (std::exchange(m_showsSecrets, shows) != shows)
        fillTable();
}

void TableField::display(const Value &value)
{
    m_rows.clear();
    for (const Value &item : m_shape == Shape::Pairs ? List() : value.list())
        m_rows.push_back(m_shape == Shape::Records ? item : Map{{m_columns[0].name, item}});
    for (const auto &[key, member] : m_shape == Shape::Pairs ? value.map() : Map())
        m_rows.emplace_back(Map{{"key", key}, {"value", member}});
    fillTable();
}

TableCell TableField::cellOf(const Value &value, const KeyInfo::Column &column) const
{
    if (column.type == KeyInfo::Type::StringMap)
        return tr("%n key(s)…", nullptr, value.size());
    if (column.type == KeyInfo::Type::Boolean)
        return TableCell().withCheckBox(value.isSet());
    TableCell cell(value.display());
    cell.editing = {.choices = column.choices.isEmpty() ? QStringList() : QStringList{{}} + column.choices,
                    .isSecret = column.isSecret && !m_showsSecrets};
    return cell;
}

void TableField::fillTable()
{
    std::vector<TableRow> rows;
    for (const Value &record : m_rows) {
        TableRow &row = rows.emplace_back();
        for (const KeyInfo::Column &column : m_columns)
            row.cells.push_back(cellOf(record[column.name], column));
        const auto hasSameKey = [&](const Value &other) { return other["key"] == record["key"]; };
        if (m_shape == Shape::Pairs && record["key"].isSet() && std::ranges::count_if(m_rows, hasSameKey) > 1) {
            row.cells.front().icon = parts::iconOf(Severity::Warning);
            row.cells.front().toolTip = tr("This key is here more than once. Only its last value counts.");
        }
    }
    m_table->setRows(std::move(rows));
    fitToRows(m_table);
    m_remove->setEnabled(!m_rows.empty());
    m_removeButton->setHidden(m_rows.empty());
}

void TableField::addRow()
{
    // The buttons take no focus from a click, so a cell may still be open.
    m_table->setFocus();
    m_rows.emplace_back(Map());
    fillTable();
    m_table->setCurrentIndex(m_table->indexAtPosition(m_table->rowCount() - 1));
    m_table->edit(m_table->currentIndex());
}

void TableField::dropEmptyRows()
{
    if (std::erase_if(m_rows, [](const Value &row) { return !row.isSet(); }) == 0)
        return;
    if (m_rows.empty() && m_table->hasFocus())
        setFocus();
    fillTable();
}

void TableField::removeRow()
{
    m_table->setFocus();
    const int row = m_table->currentPosition();
    m_rows.erase(row < 0 ? m_rows.end() - 1 : m_rows.begin() + row);
    if (m_rows.empty())
        setFocus();
    fillTable();
    sendRows();
}

void TableField::setCell(int row, int column, const Value &cell)
{
    Value &record = m_rows.at(static_cast<size_t>(row));
    record = withValue(record, {m_columns[static_cast<size_t>(column)].name}, cell);
    fillTable();
    sendRows();
}

void TableField::editNestedMap(int row, const KeyInfo::Column &column)
{
    auto *pairs = new TableField(
        Shape::Pairs, {{"key", tr("Key")}, {"value", tr("Value"), KeyInfo::Type::String, {}, column.isSecret}});
    pairs->setShowsSecrets(m_showsSecrets);
    pairs->setValue(m_rows[static_cast<size_t>(row)][column.name]);
    auto *dialog = new FormDialog(this, "nestedMapDialog", column.label, tr("Apply"));
    dialog->form()->addRow(pairs);
    dialog->ask(
        [this, pairs, row, name = column.name]() -> Result<void> {
            Value &record = m_rows.at(static_cast<size_t>(row));
            record = withValue(record, {name}, pairs->value().isSet() ? pairs->value() : Value());
            fillTable();
            sendRows();
            return {};
        },
        70, 16);
}

void TableField::sendRows()
{
    List items;
    Map pairs;
    for (const Value &row : m_rows) {
        if (m_shape == Shape::Pairs && row["key"].isSet())
            pairs.set(row["key"].display(), row["value"].isAbsent() ? Value("") : row["value"]);
        else if (row.isSet())
            items.push_back(m_shape == Shape::Records ? row : row[m_columns[0].name]);
    }
    send(m_shape == Shape::Pairs ? Value(pairs) : Value(items));
}

} // namespace pw
