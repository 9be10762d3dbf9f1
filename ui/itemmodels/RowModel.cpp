#include "itemmodels/RowModel.h"

namespace pw {
namespace {

bool looksAlike(const TableCell &one, const TableCell &other)
{
    const auto look = [](const TableCell &cell) {
        return std::tie(cell.text, cell.alignment, cell.sortKey, cell.color, cell.tint, cell.isChecked, cell.isBold,
                        cell.shape, cell.segments, cell.toolTip);
    };
    return look(one) == look(other) && one.icon.cacheKey() == other.icon.cacheKey() && !one.editing && !other.editing;
}

} // namespace

RowModel::Node *RowModel::Node::append(TableRow added)
{
    auto node = std::make_unique<Node>();
    node->parent = this;
    node->position = static_cast<int>(children.size());
    for (TableRow &child : std::exchange(added.children, {}))
        node->append(std::move(child));
    node->row = std::move(added);
    return children.emplace_back(std::move(node)).get();
}

RowModel::RowModel(QStringList headings, QObject *parent) : QAbstractItemModel(parent), m_headings(std::move(headings))
{}

void RowModel::setHeadings(const QStringList &headings)
{
    if (headings.size() != m_headings.size()) {
        beginResetModel();
        m_headings = headings;
        endResetModel();
    } else if (headings != m_headings) {
        m_headings = headings;
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    }
}

void RowModel::setRows(std::vector<TableRow> rows)
{
    update(m_root, std::move(rows));
}

// One insertion, one move and one removal, however scattered the changes are: each signal costs a proxy a whole pass.
void RowModel::update(Node &parent, std::vector<TableRow> rows)
{
    const QModelIndex above = indexOf(parent);
    const int before = static_cast<int>(parent.children.size());
    const int after = static_cast<int>(rows.size());
    // It gives the latest value of a key first.
    QMultiHash<QString, Node *> unmatched;
    for (int position = before - 1; position >= 0; --position)
        unmatched.insert(parent.children[position]->row.key, parent.children[position].get());

    std::vector<Node *> wanted(rows.size());
    int added = 0;
    for (int position = 0; position < after; ++position) {
        TableRow &row = rows[position];
        Node *kept = wanted[position] = unmatched.take(row.key);
        if (kept == nullptr) {
            ++added;
            continue;
        }
        if (!kept->children.empty() || !row.children.empty())
            update(*kept, std::exchange(row.children, {}));
    }
    // Views measure and paint only what is said to have changed.
    int firstChanged = before;
    int lastChanged = -1;
    for (int position = 0; position < after; ++position) {
        Node *kept = wanted[position];
        if (kept == nullptr)
            continue;
        if (!std::ranges::equal(kept->row.cells, rows[position].cells, looksAlike)) {
            firstChanged = std::min(firstChanged, kept->position);
            lastChanged = std::max(lastChanged, kept->position);
        }
        kept->row = std::move(rows[position]);
    }
    if (lastChanged >= 0)
        emit dataChanged(index(firstChanged, 0, above), index(lastChanged, columnCount() - 1, above));
    if (added > 0) {
        beginInsertRows(above, before, before + added - 1);
        for (int position = 0; position < after; ++position) {
            if (wanted[position] == nullptr)
                wanted[position] = parent.append(std::move(rows[position]));
        }
        endInsertRows();
    }
    arrange(parent, wanted);
    if (before + added > after) {
        beginRemoveRows(above, after, before + added - 1);
        parent.children.resize(wanted.size());
        endRemoveRows();
    }
}

void RowModel::arrange(Node &parent, const std::vector<Node *> &wanted)
{
    const auto isInPlace = [next = 0](const Node *node) mutable { return node->position == next++; };
    if (std::ranges::all_of(wanted, isInPlace))
        return;
    emit layoutAboutToBeChanged();
    std::vector<std::unique_ptr<Node>> old = std::exchange(parent.children, {});
    for (const Node *node : wanted)
        parent.children.push_back(std::move(old[node->position]));
    for (std::unique_ptr<Node> &rest : old) {
        if (rest != nullptr)
            parent.children.push_back(std::move(rest));
    }
    for (int position = 0; const std::unique_ptr<Node> &node : parent.children)
        node->position = position++;
    const QModelIndexList stale = persistentIndexList();
    QModelIndexList moved;
    for (const QModelIndex &each : stale)
        moved << createIndex(nodeAt(each).position, each.column(), each.internalPointer());
    changePersistentIndexList(stale, moved);
    emit layoutChanged();
}

const RowModel::Node &RowModel::nodeAt(const QModelIndex &index) const
{
    return index.isValid() ? *static_cast<const Node *>(index.internalPointer()) : m_root;
}

const TableCell &RowModel::cellAt(const QModelIndex &index) const
{
    static const TableCell blank;
    const std::vector<TableCell> &cells = rowAt(index).cells;
    return index.isValid() && index.column() < std::ssize(cells) ? cells[index.column()] : blank;
}

QModelIndex RowModel::indexOf(const Node &node) const
{
    return &node == &m_root ? QModelIndex() : createIndex(node.position, 0, &node);
}

QModelIndex RowModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, nodeAt(parent).children[row].get()) : QModelIndex();
}

QModelIndex RowModel::parent(const QModelIndex &child) const
{
    return child.isValid() ? indexOf(*nodeAt(child).parent) : QModelIndex();
}

int RowModel::rowCount(const QModelIndex &parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(nodeAt(parent).children.size());
}

int RowModel::columnCount(const QModelIndex & /*parent*/) const
{
    return static_cast<int>(m_headings.size());
}

QVariant RowModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const TableCell &cell = cellAt(index);
    const bool isSecret = cell.editing && cell.editing->isSecret && !cell.text.isEmpty();
    switch (role) {
    case Qt::DisplayRole:
        return isSecret ? QStringLiteral("••••••••") : cell.text.simplified();
    case Qt::EditRole:
        return cell.text;
    case editingRole:
        return cell.editing ? QVariant::fromValue(*cell.editing) : QVariant();
    case Qt::ToolTipRole:
        return isSecret ? QString() : plainToolTip(cell.toolTip.isEmpty() ? cell.text : cell.toolTip);
    case Qt::DecorationRole:
        return cell.icon.isNull() ? QVariant() : QVariant(cell.icon);
    case Qt::TextAlignmentRole:
        return (cell.alignment | Qt::AlignVCenter).toInt();
    case Qt::ForegroundRole:
        return cell.color ? QVariant(theme::color(*cell.color)) : QVariant();
    case Qt::BackgroundRole:
        return cell.tint ? QVariant(theme::tint(*cell.tint)) : QVariant();
    case Qt::CheckStateRole:
        return cell.isChecked ? QVariant(*cell.isChecked ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::FontRole: {
        QFont bold;
        bold.setWeight(QFont::DemiBold);
        return cell.isBold ? QVariant(bold) : QVariant();
    }
    case sortKeyRole:
        return cell.sortKey ? QVariant(*cell.sortKey) : QVariant();
    default:
        return {};
    }
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    // A heading stands over its numbers.
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return (cellAt(index(0, section)).alignment | Qt::AlignVCenter).toInt();
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? QVariant(m_headings.value(section)) : QVariant();
}

Qt::ItemFlags RowModel::flags(const QModelIndex &index) const
{
    return QAbstractItemModel::flags(index)
        .setFlag(Qt::ItemIsUserCheckable, cellAt(index).isChecked.has_value())
        .setFlag(Qt::ItemIsEditable, cellAt(index).editing.has_value());
}

bool RowModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const bool toggles = role == Qt::CheckStateRole && cellAt(index).isChecked;
    const bool edits = role == Qt::EditRole && cellAt(index).editing && cellAt(index).text != value.toString();
    if (!toggles && !edits)
        return false;
    TableCell &cell = static_cast<Node *>(index.internalPointer())->row.cells[index.column()];
    if (toggles) {
        cell.isChecked = value.toInt() == Qt::Checked;
        emit dataChanged(index, index);
        emit toggled(index, value.toInt() == Qt::Checked);
    } else {
        cell.text = value.toString();
        emit dataChanged(index, index);
        emit edited(index, value.toString());
    }
    return true;
}

} // namespace pw
