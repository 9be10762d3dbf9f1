#include "editors/TreeField.h"

#include "base/Tree.h"
#include "chart/patches/Pointer.h"
#include "editors/CellDelegate.h"
#include "widgets/Parts.h"
#include "yaml/Scalars.h"
#include "yaml/YamlEdit.h"

#include <QAction>
#include <QHeaderView>

namespace pw {
namespace {

enum TreeColumn { KeyColumn, TypeColumn, ValueColumn };

Value withoutUnnamedKeys(const Value &node)
{
    Map map;
    for (const auto &[key, member] : node.map())
        map.set(key, key.isEmpty() ? Value() : withoutUnnamedKeys(member));
    List list;
    for (const Value &item : node.list())
        list.push_back(withoutUnnamedKeys(item));
    return node.isMap() ? Value(map) : node.isList() ? Value(list) : node;
}

} // namespace

TreeField::TreeField(const SchemaType *type)
    : m_type(type), m_view(parts::table("tree", {tr("Key"), tr("Type"), tr("Value")}))
{
    new CellDelegate(m_view);
    m_view->setRootIsDecorated(true);
    m_view->setItemsExpandable(false);
    m_view->setIndentation(theme::margin);
    m_view->header()->setSectionResizeMode(TypeColumn, QHeaderView::Fixed);
    m_view->setColumnWidth(TypeColumn, fontMetrics().horizontalAdvance(tr("Yes or no")) + 2 * theme::wide);
    m_addInside = parts::action("addInside", tr("Add inside"), "add", this, [this] { add(currentPath()); });
    m_remove = parts::action("removeRow", tr("Remove"), "remove", this,
                             [this] { commit(withValue(m_tree, currentPath(), {}), currentPath().parent()); });
    QToolButton *addTop = parts::button(parts::action("addRow", tr("Add"), "add", this, [this] { add({}); }));
    setFocusProxy(addTop);

    QVBoxLayout *layout = parts::column(this);
    layout->setSpacing(0);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    layout->addWidget(m_view);
    layout->addLayout(parts::row({addTop, parts::button(m_addInside), parts::button(m_remove), nullptr}));
    connect(m_view, &QTreeWidget::itemChanged, this, &TreeField::cellChanged);
    connect(m_view, &QTreeWidget::currentItemChanged, this, [this] {
        m_remove->setEnabled(!currentPath().isEmpty());
        m_addInside->setEnabled(!currentPath().isEmpty() && m_tree.at(currentPath()).isCollection());
    });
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

Value TreeField::converted(const Value &value, Value::Type type)
{
    const Value read = value.isString() ? plainScalar(value.string().trimmed()) : value;
    switch (type) {
    case Value::Type::Bool:
        return read.toBool();
    case Value::Type::Number:
        return std::isfinite(read.number()) ? read.number() : 0;
    case Value::Type::String:
        return value.isCollection() ? QString() : value.display();
    case Value::Type::List:
        return value.list();
    case Value::Type::Map:
        return value.map();
    default:
        return Value::null();
    }
}

Value TreeField::emptyValueFor(const SchemaType *type)
{
    using enum SchemaType::Kind;
    const SchemaType::Kind kind = type != nullptr ? type->kind : String;
    if (kind == Object || kind == Map)
        return pw::Map();
    return kind == List ? Value(pw::List()) : kind == Boolean ? Value(false) : kind == Integer ? Value(0) : Value("");
}

void TreeField::display(const Value &value)
{
    m_tree = value.isCollection() ? value : Map();
    rebuild(currentPath());
}

Path TreeField::currentPath() const
{
    return m_paths.value(m_view->currentItem());
}

const SchemaType *TreeField::schemaAt(const Path &path) const
{
    return m_type != nullptr ? m_type->descend(pointerSegments(pointerFrom(path))) : nullptr;
}

void TreeField::rebuild(const Path &current)
{
    m_paths.clear();
    m_view->clear();
    m_remove->setEnabled(false);
    m_addInside->setEnabled(false);
    addItems(m_view->invisibleRootItem(), m_tree, {}, m_type);
    m_view->expandAll();
    fitToRows(m_view);
    m_view->setCurrentItem(m_paths.key(current));
}

void TreeField::addItems(QTreeWidgetItem *parent, const Value &node, const Path &path, const SchemaType *type)
{
    const QStringList keys = node.map().keys();
    for (int index = 0; index < node.size(); ++index) {
        const Segment segment = node.isMap() ? Segment(keys[index]) : Segment(index);
        const Value &child = node.child(segment);
        const SchemaType *childType = type != nullptr ? type->child(segment.key()) : nullptr;
        auto *item = new QTreeWidgetItem({node.isMap() ? segment.key() : tr("Item %1").arg(index + 1),
                                          typeNames()[static_cast<int>(child.type()) - 1],
                                          child.isCollection() ? QString() : child.display()});
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setToolTip(KeyColumn, parts::toolTip(segment.key()));
        item->setData(KeyColumn, CellDelegate::LockedRole, node.isList());
        item->setData(KeyColumn, CellDelegate::ChoicesRole, type != nullptr ? type->fieldNames() : QStringList());
        item->setData(TypeColumn, CellDelegate::ChoicesRole, typeNames());
        item->setData(TypeColumn, CellDelegate::ClosedRole, true);
        item->setData(ValueColumn, CellDelegate::LockedRole, child.isCollection() || child.isNull());
        item->setData(ValueColumn, CellDelegate::ClosedRole, child.isBool());
        item->setData(ValueColumn, CellDelegate::ChoicesRole,
                      child.isBool()         ? QStringList{"true", "false"}
                      : childType != nullptr ? childType->choices
                                             : QStringList());
        parent->addChild(item);
        m_paths.insert(item, path / segment);
        addItems(item, child, path / segment, childType);
    }
}

void TreeField::add(const Path &parent)
{
    const Value &node = m_tree.at(parent);
    const Path path = parent / (node.isList() ? Segment(node.size()) : Segment(QString()));
    m_tree = withValue(m_tree, path, emptyValueFor(schemaAt(path)));
    rebuild(path);
    m_view->editItem(m_view->currentItem(), path.last().isIndex() ? ValueColumn : KeyColumn);
    send(withoutUnnamedKeys(m_tree));
}

void TreeField::cellChanged(QTreeWidgetItem *item, int column)
{
    Path path = m_paths.value(item);
    const QString text = item->text(column);
    const Value old = m_tree.at(path);
    Value tree = m_tree;
    if (column == KeyColumn && tree.at(path.parent())[text].isAbsent() && !text.isEmpty()) {
        tree = Edit::rename(path, text).appliedTo(tree);
        path = path.parent() / text;
        if (!old.isSet() && schemaAt(path) != nullptr)
            tree = withValue(tree, path, emptyValueFor(schemaAt(path)));
    } else if (column == TypeColumn) {
        tree = withValue(tree, path, converted(old, static_cast<Value::Type>(typeNames().indexOf(text) + 1)));
    } else if (column == ValueColumn) {
        // Text that is no number is kept as text rather than lost.
        const bool isUnreadable = old.isNumber() && !plainScalar(text.trimmed()).isNumber();
        tree = withValue(tree, path, isUnreadable ? Value(text) : converted(text, old.type()));
    }
    commit(tree, path);
}

void TreeField::commit(const Value &tree, const Path &current)
{
    m_tree = tree;
    // Later, because the view may still be busy with the item that was edited.
    QMetaObject::invokeMethod(
        this, [this, current] { rebuild(current); }, Qt::QueuedConnection);
    send(withoutUnnamedKeys(m_tree));
}

} // namespace pw
