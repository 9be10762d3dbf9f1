#include "editors/TableField.h"

#include "base/Tree.h"
#include "chart/instancetypes/TypeFields.h"
#include "editors/CellDelegate.h"
#include "widgets/FormDialog.h"

#include <QAction>

namespace pw {

TableField::TableField(Shape shape, std::vector<KeyInfo::Column> columns)
    : m_shape(shape), m_columns(std::move(columns))
{
    if (m_columns.empty())
        m_columns = {{"key", tr("Key")}, {"value", tr("Value")}};
    QStringList headings;
    for (const KeyInfo::Column &column : m_columns)
        headings << column.label;
    m_table = parts::table("rows", headings);
    m_table->setHeaderHidden(shape == Shape::Strings);
    new CellDelegate(m_table);
    m_remove = parts::action("removeRow", tr("Remove"), "remove", this, [this] { removeRow(); });
    QToolButton *add = parts::button(parts::action("addRow", tr("Add"), "add", this, [this] { addRow(); }));
    setFocusProxy(add);

    QVBoxLayout *layout = parts::column(this);
    layout->setSpacing(0);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    layout->addWidget(m_table);
    layout->addLayout(parts::row({add, parts::button(m_remove), nullptr}));
    connect(m_table, &QTreeWidget::itemChanged, this, &TableField::cellChanged);
    connect(m_table, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem *item, int index) {
        if (const KeyInfo::Column &column = m_columns[static_cast<size_t>(index)];
            column.type == KeyInfo::Type::StringMap)
            editNestedMap(m_table->indexOfTopLevelItem(item), column);
    });
    fillTable();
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

void TableField::fillTable()
{
    const QSignalBlocker quiet(m_table);
    parts::setRowCount(m_table, static_cast<int>(m_rows.size()));
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        QTreeWidgetItem *item = m_table->topLevelItem(row);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        for (int index = 0; const KeyInfo::Column &column : m_columns) {
            const Value &cell = m_rows[static_cast<size_t>(row)][column.name];
            const bool isMap = column.type == KeyInfo::Type::StringMap;
            const bool isFlag = column.type == KeyInfo::Type::Boolean;
            const bool isSecret = column.isSecret && !isMap && !m_showsSecrets;
            item->setText(index, isMap ? tr("%n key(s)…", nullptr, cell.size()) : isFlag ? QString() : cell.display());
            item->setToolTip(index, isSecret ? QString() : parts::toolTip(item->text(index)));
            item->setData(index, CellDelegate::ChoicesRole,
                          column.choices.isEmpty() ? QStringList() : QStringList{{}} + column.choices);
            item->setData(index, CellDelegate::LockedRole, isMap || isFlag);
            item->setData(index, CellDelegate::SecretRole, isSecret);
            if (isFlag)
                item->setCheckState(index, cell.isSet() ? Qt::Checked : Qt::Unchecked);
            ++index;
        }
    }
    fitToRows(m_table);
    m_remove->setEnabled(!m_rows.empty());
}

void TableField::addRow()
{
    m_rows.emplace_back(Map());
    fillTable();
    QTreeWidgetItem *item = m_table->topLevelItem(m_table->topLevelItemCount() - 1);
    m_table->setCurrentItem(item, 0);
    m_table->editItem(item, 0);
}

void TableField::removeRow()
{
    const int row = parts::currentRow(m_table);
    m_rows.erase(row < 0 ? m_rows.end() - 1 : m_rows.begin() + row);
    fillTable();
    sendRows();
}

void TableField::cellChanged(QTreeWidgetItem *item, int column)
{
    const KeyInfo::Column &about = m_columns[static_cast<size_t>(column)];
    const QString text = item->text(column);
    Value cell = text.isEmpty() ? Value() : Value(text);
    if (about.type == KeyInfo::Type::Boolean)
        cell = item->checkState(column) == Qt::Checked ? Value(true) : Value();
    else if (about.type == KeyInfo::Type::Number)
        cell = amountFromText(text);
    Value &row = m_rows[static_cast<size_t>(m_table->indexOfTopLevelItem(item))];
    row = withValue(row, {about.name}, cell);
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
