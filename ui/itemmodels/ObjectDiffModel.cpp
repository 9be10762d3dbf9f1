#include "itemmodels/ObjectDiffModel.h"

#include "base/LineDiff.h"
#include "theme/Theme.h"

namespace pw {
namespace {

/// Lists are not indented, to leave the two narrow columns more room.
constexpr YamlStyle compactStyle{2, false, true};

/// A line matches only one with the same keys above it, so that `name: x` in two places stays apart.
QStringList comparableLines(const std::vector<YamlLine> &lines)
{
    QStringList keys;
    for (const YamlLine &line : lines) {
        QString key = line.text;
        for (const Segment &segment : line.path)
            key += u'\n' + segment.key();
        keys << key;
    }
    return keys;
}

/// Keeps the changed rows, and those that say where they are: their parents and the names of list items.
std::vector<ObjectDiffModel::Row> folded(const std::vector<ObjectDiffModel::Row> &rows)
{
    QSet<QString> parents;
    for (const ObjectDiffModel::Row &row : rows) {
        for (const std::optional<YamlLine> &line : row.sides) {
            for (int depth = 1; row.isChanged && line && depth < line->path.size(); ++depth)
                parents << line->path.first(depth).text();
        }
    }
    std::vector<ObjectDiffModel::Row> kept;

    for (const ObjectDiffModel::Row &row : rows) {
        const Path path = row.sides[1].value_or(YamlLine()).path;
        const bool namesItem =
            path.size() > 1 && path.last().key() == u"name" && parents.contains(path.parent().text());
        if (row.isChanged || namesItem || parents.contains(path.text()))
            kept.push_back(row);
    }
    return parents.isEmpty() ? rows : kept;
}

} // namespace

void ObjectDiffModel::compare(const Value &before, const Value &after, bool onlyChanges)
{
    const auto linesOf = [](const Value &value) {
        return value.isAbsent() ? std::vector<YamlLine>() : yamlLines(value, compactStyle);
    };
    const std::vector<YamlLine> left = linesOf(before);
    const std::vector<YamlLine> right = linesOf(after);
    const auto lineAt = [](const std::vector<YamlLine> &lines, int index) {
        return index < 0 ? std::nullopt : std::optional(lines[static_cast<size_t>(index)]);
    };
    std::vector<Row> rows;
    for (const DiffRow &each : diffLines(comparableLines(left), comparableLines(right)))
        rows.push_back({{lineAt(left, each.before), lineAt(right, each.after)}, each.changed});
    beginResetModel();
    m_rows = onlyChanges ? folded(rows) : rows;
    endResetModel();
}

void ObjectDiffModel::setTitles(const QStringList &titles)
{
    m_titles = titles;
    emit headerDataChanged(Qt::Horizontal, 0, 1);
}

int ObjectDiffModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ObjectDiffModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : 2;
}

QVariant ObjectDiffModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Row &shown = row(index.row());
    const std::optional<YamlLine> &line = shown.sides.at(static_cast<size_t>(index.column()));
    const bool isMarked = shown.isChanged && line;
    const bool isAfter = index.column() == 1;
    if (role == Qt::DisplayRole && line)
        return (!isMarked ? "  " : isAfter ? "+ " : "− ") + line->text;

    if (role == Qt::BackgroundRole && isMarked)
        return theme::tint(isAfter ? theme::Role::Added : theme::Role::Removed);
    if (role == Qt::ForegroundRole)
        return theme::color(isMarked ? theme::Role::Text : theme::Role::Muted);
    if (role == Qt::ToolTipRole && isMarked)
        return tr("Click to see the cause");
    return {};
}

QVariant ObjectDiffModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_titles.value(section) : QVariant();
}

} // namespace pw
