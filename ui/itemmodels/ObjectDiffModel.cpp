#include "itemmodels/ObjectDiffModel.h"

#include "base/LineDiff.h"

#include <algorithm>
#include <span>

namespace pw {
namespace {

using ObjectLine = ObjectDiffModel::Line;
/// Before and after.
using ObjectRow = std::array<std::optional<ObjectLine>, 2>;
using ObjectRows = std::vector<ObjectRow>;

/// Lists are not indented, to leave narrow columns more room.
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

bool isChangedRow(const ObjectRow &row)
{
    return !row[1] || row[1]->kind == ObjectLine::Kind::Added;
}

ObjectRows alignedRows(const Value &before, const Value &after)
{
    const auto linesOf = [](const Value &value) {
        return value.isAbsent() ? std::vector<YamlLine>() : yamlLines(value, compactStyle);
    };
    const std::vector<YamlLine> left = linesOf(before);
    const std::vector<YamlLine> right = linesOf(after);
    ObjectRows rows;
    for (const DiffRow &each : diffLines(comparableLines(left), comparableLines(right))) {
        const auto side = [&](const std::vector<YamlLine> &lines, int index, ObjectLine::Kind change) {
            if (index < 0)
                return std::optional<ObjectLine>();
            const YamlLine &line = lines[static_cast<size_t>(index)];
            return std::optional(ObjectLine{each.changed ? change : ObjectLine::Kind::Same, line.text, line.path});
        };
        rows.push_back(
            {side(left, each.before, ObjectLine::Kind::Removed), side(right, each.after, ObjectLine::Kind::Added)});
    }
    return rows;
}

ObjectLine foldOf(std::span<const ObjectRow> rows, int id)
{
    QStringList containers;
    qsizetype indent = std::numeric_limits<int>::max();
    for (const ObjectRow &row : rows) {
        const ObjectLine line = row[1].value_or(ObjectLine());
        indent = std::min(indent, line.text.size() - line.text.trimmed().size());
        if (line.path.size() == 4 && line.path[1].key().endsWith(u"ontainers") && line.path[3].key() == u"name")
            containers << line.text.section(": ", 1);
    }
    const QString count = ObjectDiffModel::tr("%n unchanged line(s)", nullptr, static_cast<int>(rows.size()));
    return {.kind = ObjectLine::Kind::Fold,
            .text = QString(indent, u' ') + (containers.isEmpty() ? count : count + " · " + containers.join(", ")),
            .fold = id};
}

/// Keeps the changed rows, and those that say where they are: their parents and the names of list items.
ObjectRows foldedRows(const ObjectRows &rows, const QSet<int> &unfolded)
{
    QSet<Path> parents;
    for (const ObjectRow &row : rows) {
        for (const std::optional<ObjectLine> &line : row) {
            for (int depth = 1; isChangedRow(row) && line && depth < line->path.size(); ++depth)
                parents << line->path.first(depth);
        }
    }
    const auto isKept = [&](const ObjectRow &row) {
        if (isChangedRow(row) || !row[1])
            return true;
        const Path &path = row[1]->path;
        return parents.contains(path)
               || (path.size() > 1 && path.last().key() == u"name" && parents.contains(path.parent()));
    };
    ObjectRows kept;
    for (auto row = rows.begin(); row != rows.end();) {
        const auto end = std::max(std::find_if(row, rows.end(), isKept), row + 1);
        const int id = static_cast<int>(row - rows.begin());
        if (end - row > 1 && !unfolded.contains(id))
            kept.emplace_back().fill(foldOf({&*row, static_cast<size_t>(end - row)}, id));
        else
            kept.insert(kept.end(), row, end);
        row = end;
    }
    return std::ranges::any_of(rows, isChangedRow) ? kept : rows;
}

/// In each run of changes, what goes comes before what replaces it.
ObjectRows unifiedRows(const ObjectRows &rows)
{
    ObjectRows unified;
    qsizetype removalsEnd = 0;
    for (const ObjectRow &row : rows) {
        if (isChangedRow(row) && row[0])
            unified.insert(unified.begin() + removalsEnd++, {std::nullopt, row[0]});
        if (row[1])
            unified.push_back({std::nullopt, row[1]});
        if (!isChangedRow(row))
            removalsEnd = std::ssize(unified);
    }
    return unified;
}

void addNotes(ObjectRows &rows, size_t side, const ObjectDiffModel::NoteOf &noteOf)
{
    QString above;
    for (ObjectRow &row : rows) {
        std::optional<ObjectLine> &line = row.at(side);
        if (!line || line->kind == ObjectLine::Kind::Same || line->kind == ObjectLine::Kind::Fold) {
            above.clear();
            continue;
        }
        line->note = noteOf(line->path, line->kind == ObjectLine::Kind::Added);
        if (std::exchange(above, line->note.text) == line->note.text)
            line->note.text.clear();
    }
}

} // namespace

void ObjectDiffModel::compare(const Value &before, const Value &after, const Form &form, const NoteOf &noteOf)
{
    ObjectRows rows = alignedRows(before, after);
    if (form.onlyChanges)
        rows = foldedRows(rows, form.unfolded);
    if (!form.isSideBySide)
        rows = unifiedRows(rows);
    for (size_t side = 0; noteOf && side < 2; ++side)
        addNotes(rows, side, noteOf);
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

void ObjectDiffModel::setTitles(const QStringList &titles)
{
    m_titles = titles;
    emit headerDataChanged(Qt::Horizontal, 0, 1);
}

const ObjectDiffModel::Line *ObjectDiffModel::lineAt(const QModelIndex &index) const
{
    if (!index.isValid())
        return nullptr;
    const std::optional<Line> &line =
        m_rows.at(static_cast<size_t>(index.row())).at(static_cast<size_t>(index.column()));
    return line ? &*line : nullptr;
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
    const Line *line = lineAt(index);
    if (line == nullptr)
        return {};
    if (role == Qt::DisplayRole)
        return (line->kind == Line::Kind::Added ? "+ " : line->kind == Line::Kind::Removed ? "− " : "  ") + line->text;
    if (role == Qt::AccessibleDescriptionRole)
        return line->note.text;
    if (role == Qt::ToolTipRole && line->kind != Line::Kind::Same)
        return line->kind == Line::Kind::Fold ? tr("Click to unfold") : tr("Click to see the cause");
    return {};
}

QVariant ObjectDiffModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_titles.value(section) : QVariant();
}

} // namespace pw
