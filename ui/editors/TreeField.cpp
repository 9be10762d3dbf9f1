#include "editors/TreeField.h"

#include "base/Tree.h"
#include "chart/schema/TreeEdits.h"
#include "editors/CellDelegate.h"
#include "widgets/Parts.h"

#include <QAction>

namespace pw {
namespace {

enum TreeColumn { KeyColumn, TypeColumn, ValueColumn };

TableCell editableCell(const QString &text, bool isEditable, const CellEditing &editing)
{
    TableCell cell(text);
    if (isEditable)
        cell.editing = editing;
    return cell;
}

} // namespace

TreeField::TreeField(const SchemaType *type)
    : m_type(type), m_view(new RowView("tree", {tr("Key"), tr("Type"), tr("Value")}))
{
    new CellDelegate(m_view);
    m_view->setItemsExpandable(false);
    m_view->setIndentation(theme::margin);
    fitColumnsToText(m_view);
    m_addInside = parts::action("addInside", tr("Add inside"), "add", this, [this] { add(currentPath()); });
    m_remove = parts::action("removeRow", tr("Remove"), "remove", this, [this] {
        m_view->setFocus();
        commit(withValue(m_tree, currentPath(), {}), currentPath().parent());
    });
    QToolButton *addTop = parts::button(parts::action("addRow", tr("Add"), "add", this, [this] { add({}); }));
    setFocusProxy(addTop);

    QVBoxLayout *layout = parts::column(this);
    layout->setSpacing(0);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    layout->addWidget(m_view);
    layout->addLayout(parts::row({addTop, parts::button(m_addInside), parts::button(m_remove), nullptr}));
    connect(m_view, &RowView::cellEdited, this, &TreeField::cellChanged);
    connect(m_view, &RowView::currentRowChanged, this, &TreeField::updateActions);
    rebuild();
}

void TreeField::setSchemaType(const SchemaType *type)
{
    if (std::exchange(m_type, type) != type)
        rebuild();
}

QStringList TreeField::typeNames()
{
    return {tr("Null"), tr("Yes or no"), tr("Number"), tr("Text"), tr("List"), tr("Map")};
}

void TreeField::display(const Value &value)
{
    m_tree = value.isCollection() ? value : Map();
    rebuild(currentPath());
}

Path TreeField::currentPath() const
{
    return m_view->currentRow().payload.value<Path>();
}

void TreeField::updateActions()
{
    m_remove->setEnabled(!currentPath().isEmpty());
    m_addInside->setEnabled(!currentPath().isEmpty() && m_tree.at(currentPath()).isCollection());
}

void TreeField::rebuild(const Path &current)
{
    m_view->setRows(rowsOf(m_tree, {}, m_type));
    m_view->expandAll();
    fitToRows(m_view);
    const QModelIndexList rows = m_view->shownRows();
    const auto found = std::ranges::find(
        rows, current, [this](const QModelIndex &index) { return m_view->rowAt(index).payload.value<Path>(); });
    // Within a row the current cell stays, because it may be open.
    if (const QModelIndex row = found == rows.end() ? QModelIndex() : *found;
        row != m_view->currentIndex().siblingAtColumn(0))
        m_view->setCurrentIndex(row);
    updateActions();
}

std::vector<TableRow> TreeField::rowsOf(const Value &node, const Path &path, const SchemaType *type)
{
    const QStringList keys = node.map().keys();
    std::vector<TableRow> rows;
    for (int index = 0; index < node.size(); ++index) {
        const Segment segment = node.isMap() ? Segment(keys[index]) : Segment(index);
        const Value &child = node.child(segment);
        const SchemaType *childType = type != nullptr ? type->child(segment.key()) : nullptr;
        const QStringList choices = childType != nullptr ? childType->choices : QStringList();
        const TableCell key = editableCell(node.isMap() ? segment.key() : tr("Item %1").arg(index + 1), node.isMap(),
                                           {.choices = type != nullptr ? type->fieldNames() : QStringList()});
        const TableCell kind = editableCell(typeNames()[static_cast<int>(child.type()) - 1], true,
                                            {.choices = typeNames(), .isClosed = true});
        const TableCell content = editableCell(
            child.isCollection() ? QString() : child.display(), !child.isCollection() && !child.isNull(),
            {.choices = child.isBool() ? QStringList{"true", "false"} : choices, .isClosed = child.isBool()});
        rows.push_back({.cells = {key, kind, content},
                        .children = rowsOf(child, path / segment, childType),
                        .payload = QVariant::fromValue(path / segment)});
    }
    return rows;
}

void TreeField::add(const Path &parent)
{
    m_view->setFocus();
    const Value &node = m_tree.at(parent);
    const Path path = parent / (node.isList() ? Segment(node.size()) : Segment(QString()));
    m_tree = withValue(m_tree, path, emptyValueFor(schemaTypeAt(m_type, path)));
    rebuild(path);
    const QModelIndex cell = m_view->currentIndex().siblingAtColumn(path.last().isIndex() ? ValueColumn : KeyColumn);
    m_view->setCurrentIndex(cell);
    if (cell.flags().testFlag(Qt::ItemIsEditable))
        m_view->edit(cell);
    send(withoutUnnamedKeys(m_tree));
}

void TreeField::cellChanged(const QModelIndex &index, const QString &text)
{
    const auto path = m_view->rowAt(index).payload.value<Path>();
    const Value old = m_tree.at(path);
    if (index.column() == KeyColumn) {
        const Value renamed = withRenamedKey(m_tree, path, text, m_type);
        commit(renamed.isAbsent() ? m_tree : renamed, renamed.isAbsent() ? path : path.parent() / text);
    } else if (index.column() == TypeColumn) {
        const auto type = static_cast<Value::Type>(typeNames().indexOf(text) + 1);
        commit(withValue(m_tree, path, convertedTo(old, type)), path);
    } else {
        commit(withValue(m_tree, path, retypedValue(old, text)), path);
    }
}

void TreeField::commit(const Value &tree, const Path &current)
{
    m_tree = tree;
    rebuild(current);
    send(withoutUnnamedKeys(m_tree));
}

} // namespace pw
