#include "editors/OperationsField.h"

#include "base/Tree.h"
#include "editors/CellDelegate.h"
#include "editors/OperationDialog.h"
#include "yaml/YamlEdit.h"
#include "yaml/YamlWriter.h"

#include <QAction>
#include <QHeaderView>

namespace pw {

OperationsField::OperationsField()
    : m_table(new RowView("operations", {tr("Operation"), tr("Path"), tr("Value")})), m_buttons(new QWidget)
{
    new CellDelegate(m_table);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_rowActions = {
        parts::action("editOperation", tr("Edit…"), "edit", this, [this] { editRow(m_table->currentPosition()); }),
        parts::action("removeOperation", tr("Remove"), "remove", this,
                      [this] { commit(withValue(value(), {m_table->currentPosition()}, {}), 0); }),
        parts::action("operationUp", tr("Move up"), "up", this, [this] { moveRow(-1); }),
        parts::action("operationDown", tr("Move down"), "down", this, [this] { moveRow(1); })};
    QToolButton *add = parts::button(parts::action("addOperation", tr("Add an operation…"), "add", this,
                                                   [this] { editRow(static_cast<int>(value().list().size())); }));
    setFocusProxy(add);
    m_buttons->setLayout(parts::row({add, parts::button(m_rowActions[0]), parts::button(m_rowActions[1]),
                                     parts::button(m_rowActions[2], Qt::ToolButtonIconOnly),
                                     parts::button(m_rowActions[3], Qt::ToolButtonIconOnly), nullptr}));
    QVBoxLayout *layout = parts::column(this);
    layout->setSpacing(0);
    layout->addWidget(m_table);
    layout->addWidget(m_buttons);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(m_table, &RowView::currentRowChanged, this, &OperationsField::updateActions);
    connect(m_table, &RowView::rowActivated, this, [this] {
        if (!m_buttons->isHidden())
            editRow(m_table->currentPosition());
    });
    fitToRows(m_table);
    updateActions();
}

void OperationsField::setRedactor(Redactor redactor)
{
    const bool changes = redactor.hides() != m_redactor.hides();
    m_redactor = std::move(redactor);
    if (changes)
        display(value());
}

void OperationsField::setReadOnly(bool readOnly)
{
    m_buttons->setHidden(readOnly);
}

void OperationsField::display(const Value &value)
{
    std::vector<TableRow> rows;
    for (const Value &operation : value.list()) {
        const Value &content = operation["value"];
        const QString shown = operation["from"].isSet() ? tr("from %1").arg(operation["from"].display())
                              : content.isAbsent()      ? QString()
                                                        : toFlowYaml(m_redactor.masked(content));
        rows.push_back({.cells = {operation["op"].display(), operation["path"].display(), shown}});
    }
    m_table->setRows(std::move(rows));
    if (m_table->currentPosition() < 0)
        m_table->selectionModel()->setCurrentIndex(m_table->indexAtPosition(0), QItemSelectionModel::NoUpdate);
    fitToRows(m_table);
    updateActions();
}

void OperationsField::updateActions()
{
    const int row = m_table->currentPosition();
    m_rowActions[0]->setEnabled(row >= 0);
    m_rowActions[1]->setEnabled(row >= 0);
    m_rowActions[2]->setEnabled(row > 0);
    m_rowActions[3]->setEnabled(row >= 0 && row + 1 < m_table->rowCount());
}

void OperationsField::editRow(int row)
{
    new OperationDialog(this, value().item(row), m_sampleSource(), [this, row](const Value &operation) {
        commit(withValue(value().list(), {row}, operation), row);
    });
}

void OperationsField::moveRow(int step)
{
    const int row = m_table->currentPosition();
    commit(Edit::move({row}, row + step).appliedTo(value()), row + step);
}

void OperationsField::commit(const Value &list, int currentRow)
{
    display(list);
    m_table->setCurrentPosition(currentRow);
    send(list);
}

} // namespace pw
