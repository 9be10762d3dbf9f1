#include "chart/values/LayerEdit.h"

#include "chart/values/KeyCatalogue.h"

#include <algorithm>

namespace pw {

Value overrideFor(const Value &inherited, const Value &wanted, const Value &kept)
{
    if (wanted.isAbsent())
        return inherited.isNil() ? Value() : Value::null();
    if (!inherited.isMap() || !wanted.isMap())
        return wanted == inherited && kept.isAbsent() ? Value() : wanted;
    Map map;
    for (const auto &[key, value] : wanted.map())
        map.set(key, overrideFor(inherited[key], value, kept[key]));
    for (const auto &[key, value] : inherited.map()) {
        if (wanted[key].isAbsent() && !value.isNull())
            map.set(key, Value::null());
    }
    return map.isEmpty() && kept != Value(map) ? Value() : Value(map);
}

LayerEdit::LayerEdit(const Values &values, int layer)
    : m_layout(values.layout()), m_inherited(values.effectiveBelow(layer)),
      m_own(values.layers[static_cast<size_t>(layer)].yaml->value)
{}

void LayerEdit::assign(const Path &path, const Value &wanted)
{
    if (current().at(path) == wanted)
        return;
    ownEnclosingList(path);
    if (std::ranges::any_of(path, &Segment::isIndex)) {
        record(Edit::set(path, wanted));
        return;
    }
    reviveParents(path);
    // A scalar that was chosen is written down, even where it is the default.
    const Value kept = wanted.isCollection() ? m_own.at(path) : wanted;
    const Value statement = overrideFor(m_inherited.at(path), wanted, kept.isNull() ? Value() : kept);
    if (statement.isAbsent())
        removeWithEmptySections(path);
    else
        record(Edit::set(path, statement));
}

void LayerEdit::reset(const Path &path)
{
    reviveParents(path);
    removeWithEmptySections(path);
}

void LayerEdit::append(const Path &list, const Value &item)
{
    insert(list / static_cast<int>(current().at(list).list().size()), item);
}

void LayerEdit::insert(const Path &item, const Value &value)
{
    ownEnclosingList(item);
    record(Edit::insert(item, value));
}

void LayerEdit::move(const Path &item, int toIndex)
{
    ownEnclosingList(item);
    record(Edit::move(item, toIndex));
}

void LayerEdit::rename(const Path &path, const QString &key)
{
    const Value value = current().at(path);
    ownEnclosingList(path);
    record(Edit::rename(path, key));
    assign(path.parent() / key, value);
    assign(path, {});
}

void LayerEdit::record(Edit edit)
{
    m_own = edit.appliedTo(m_own);
    m_edits.push_back(std::move(edit));
}

/// Helm replaces lists whole, so changing an inherited one starts with a copy.
void LayerEdit::ownEnclosingList(const Path &path)
{
    const auto firstIndex = std::ranges::find_if(path, &Segment::isIndex);
    const Path list = path.first(static_cast<int>(firstIndex - path.begin()));
    if (firstIndex != path.end() && m_own.at(list).isAbsent() && !current().at(list).list().empty())
        record(Edit::set(list, current().at(list)));
}

/// A parent that this layer nulls is about to become a map, which would bring its inherited members back.
void LayerEdit::reviveParents(const Path &path)
{
    for (int depth = 1; depth < path.size(); ++depth) {
        const Path parent = path.first(depth);
        const KeyInfo *key = KeyCatalogue::of(m_layout).owner(parent);
        if (key != nullptr && m_own.at(parent).isNull() && m_inherited.at(parent).map().size() > 0)
            record(Edit::set(parent, overrideFor(m_inherited.at(parent), Map())));
    }
}

void LayerEdit::removeWithEmptySections(const Path &path)
{
    if (m_own.at(path).isAbsent())
        return;
    Path top = path;
    while (top.size() > 1 && m_own.at(top.parent()).map().size() == 1
           && (m_inherited.at(top.parent()).isMap() || KeyCatalogue::of(m_layout).knows(top.parent())))
        top = top.parent();
    record(Edit::remove(top));
}

} // namespace pw
