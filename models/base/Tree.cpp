#include "base/Tree.h"

#include <algorithm>

namespace pw {
namespace {

Value replaceFrom(const Value &node, const Path &path, int depth, const Value &value)
{
    if (depth == path.size())
        return value;
    const Segment &segment = path[depth];
    const Value child = replaceFrom(node.child(segment), path, depth + 1, value);
    const Origin &origin = node.isAbsent() ? value.origin() : node.origin();
    if (!segment.isIndex())
        return {node.map().with(segment.key(), child), origin};
    List list = node.list();
    const auto index = static_cast<size_t>(segment.index());
    if (index >= list.size())
        list.resize(index + 1, Value::null(origin));
    if (child.isAbsent())
        list.erase(list.begin() + segment.index());
    else
        list[index] = child;
    return {std::move(list), origin};
}

void walkFrom(const Value &node, Path &path, const std::function<bool(const Path &, const Value &)> &visit)
{
    if (!visit(path, node))
        return;
    for (const auto &[key, child] : node.map()) {
        path.push(key);
        walkFrom(child, path, visit);
        path.pop();
    }
    int index = 0;
    for (const Value &item : node.list()) {
        path.push(index++);
        walkFrom(item, path, visit);
        path.pop();
    }
}

Value mapFrom(const Value &node, Path &path, const std::function<Value(const Path &, const Value &)> &change)
{
    const auto mapChild = [&](Segment segment, const Value &child) {
        path.push(std::move(segment));
        Value changed = mapFrom(child, path, change);
        path.pop();
        return changed;
    };
    if (node.isMap()) {
        Map map;
        for (const auto &[key, child] : node.map())
            map.set(key, mapChild(key, child));
        return {std::move(map), node.origin()};
    }
    if (node.isList()) {
        List list;
        for (const Value &item : node.list())
            list.push_back(mapChild(static_cast<int>(list.size()), item));
        return {std::move(list), node.origin()};
    }
    return change(path, node);
}

} // namespace

Value withValue(const Value &root, const Path &path, const Value &value)
{
    if (value.isAbsent() && root.at(path).isAbsent())
        return root;
    return replaceFrom(root, path, 0, value);
}

Value withItem(const Value &root, const Path &path, const Value &value)
{
    const Value &parent = root.at(path.parent());
    if (path.last().index() >= parent.size())
        return withValue(root, path.parent(), parent.appended(value));
    List list;
    list.reserve(parent.list().size() + 1);
    list.assign(parent.list().begin(), parent.list().end());
    list.insert(list.begin() + std::min<qsizetype>(path.last().index(), std::ssize(list)), value);
    return withValue(root, path.parent(), Value(std::move(list), parent.origin()));
}

Value merged(const Value &below, const Value &above)
{
    if (above.isAbsent())
        return below;
    if (!below.isMap() || !above.isMap() || below.size() == 0)
        return above;
    Map map = below.map();
    for (const auto &[key, value] : above.map())
        map.set(key, merged(map[key], value));
    return {std::move(map), above.origin()};
}

void walk(const Value &root, const std::function<bool(const Path &, const Value &)> &visit)
{
    Path path;
    walkFrom(root, path, visit);
}

Value mapScalars(const Value &root, const std::function<Value(const Path &, const Value &)> &change)
{
    Path path;
    return mapFrom(root, path, change);
}

std::optional<Path> pathOfValue(const Value &root, const Value &wanted, const QString &key)
{
    std::optional<Path> found;
    walk(root, [&](const Path &path, const Value &value) {
        if (!found && !path.isEmpty() && (key.isEmpty() || path.last().key() == key) && value == wanted)
            found = path;
        return !found;
    });
    return found;
}

Origin nearestOrigin(const Value &root, const Path &path)
{
    const Value *node = &root;
    const Value *nearest = &root;
    for (const Segment &segment : path) {
        node = &node->child(segment);
        if (node->origin().isUsers())
            nearest = node;
    }
    const bool spansLines = nearest->origin().span.endLine > nearest->origin().span.line;
    const bool isEmptyText = nearest->origin().span.beginByte == nearest->origin().span.endByte;
    if (nearest == &root && !path.isEmpty()) {
        // No key to point at: the start of the file stands for the whole.
        const Span &span = root.origin().span;
        return {
            root.origin().source, {span.line, span.column, span.line, span.column, span.beginByte, span.beginByte}, {}};
    }
    const bool atKey = nearest != node || isEmptyText || (nearest->isCollection() && spansLines);
    return atKey ? nearest->origin().atKey() : nearest->origin();
}

Value placedAt(const Value &value, const Origin &origin)
{
    Map members;
    for (const auto &[key, member] : value.map())
        members.set(key, placedAt(member, origin));
    List items;
    for (const Value &item : value.list())
        items.push_back(placedAt(item, origin));
    return value.isMap() ? Value(members, origin) : value.isList() ? Value(items, origin) : value.withOrigin(origin);
}

} // namespace pw
