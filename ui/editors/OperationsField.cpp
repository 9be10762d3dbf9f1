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
    : m_table(parts::table("operations", {tr("Operation"), tr("Path"), tr("Value")})), m_buttons(new QWidget)
{
    new CellDelegate(m_table);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_rowActions = {
        parts::action("editOperation", tr("Edit…"), "edit", this, [this] { editRow(parts::currentRow(m_table)); }),
        parts::action("removeOperation", tr("Remove"), "remove", this,
                      [this] { commit(withValue(value(), {parts::currentRow(m_table)}, {}), 0); }),
        parts::action("operationUp", tr("Move up"), "up", this, [this] { moveRow(-1); }),
        parts::action("operationDown", tr("Move down"), "down", this, [this] { moveRow(1); })};
    QToolButton *add = parts::button(parts::action("addOperation", tr("Add…"), "add", this,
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
    connect(m_table, &QTreeWidget::currentItemChanged, this, &OperationsField::updateActions);
    connect(m_table, &QTreeWidget::itemActivated, this, [this] {
        if (!m_buttons->isHidden())
            editRow(parts::currentRow(m_table));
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
    parts::setRowCount(m_table, static_cast<int>(value.list().size()));
    for (int row = 0; const Value &operation : value.list()) {
        const Value &content = operation["value"];
        const QString shown = operation["from"].isSet() ? tr("from %1").arg(operation["from"].display())
                              : content.isAbsent()      ? QString()
                                                        : toFlowYaml(m_redactor.masked(content));
        parts::setRow(m_table->topLevelItem(row++), {operation["op"].display(), operation["path"].display(), shown});
    }
    if (m_table->currentItem() == nullptr)
        m_table->setCurrentItem(m_table->topLevelItem(0), 0, QItemSelectionModel::NoUpdate);
    fitToRows(m_table);
    updateActions();
}

void OperationsField::updateActions()
{
    const int row = parts::currentRow(m_table);
    m_rowActions[0]->setEnabled(row >= 0);
    m_rowActions[1]->setEnabled(row >= 0);
    m_rowActions[2]->setEnabled(row > 0);
    m_rowActions[3]->setEnabled(row >= 0 && row + 1 < m_table->topLevelItemCount());
}

void OperationsField::editRow(int row)
{
    new OperationDialog(this, value().item(row), m_sampleSource(), [this, row](const Value &operation) {
        commit(withValue(value().list(), {row}, operation), row);
    });
}

void OperationsField::moveRow(int step)
{
    const int row = parts::currentRow(m_table);
    commit(Edit::move({row}, row + step).appliedTo(value()), row + step);
}

void OperationsField::commit(const Value &list, int currentRow)
{
    display(list);
    m_table->setCurrentItem(m_table->topLevelItem(currentRow));
    send(list);
}

} // namespace pw
