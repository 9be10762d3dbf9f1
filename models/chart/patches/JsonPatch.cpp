#include "chart/patches/JsonPatch.h"

#include "base/Limits.h"
#include "base/Spelling.h"
#include "base/Tr.h"
#include "base/Tree.h"

namespace pw {
namespace {

using PointerParts = std::vector<PointerPart>;

/// Each `copy` can double the object, so their sum needs a bound.
constexpr int largestCopy = 100'000;

tl::unexpected<Error> patchFailure(const QString &message, const QString &hint = {})
{
    return failure("patch-failed", message, hint);
}

QString placeName(const Path &path)
{
    return path.isEmpty() ? Tr::tr("The object") : pointerFrom(path);
}

/// The value with nodes of its own, by which a preview tells which step wrote them.
Value freshCopy(const Value &value)
{
    return mapScalars(value.isAbsent() ? Value::null() : value,
                      [](const Path &, const Value &scalar) { return scalar.withOrigin(scalar.origin()); });
}

Result<PointerParts> partsOf(const QString &pointer)
{
    const QStringList segments = pointer.split(u'/').mid(1);
    if (segments.isEmpty() && !pointer.isEmpty())
        return patchFailure(Tr::tr("“%1” is not a JSON pointer.").arg(pointer),
                            Tr::tr("Start the path with a slash, and separate its parts with slashes."));
    PointerParts parts;
    parts.reserve(static_cast<size_t>(segments.size()));
    for (const QString &segment : segments)
        parts.push_back({segment, unescapePointerSegment(segment), pointerIndex(segment)});
    return parts;
}

Result<PointerParts> targetOf(const Value &operation)
{
    const QString &op = operation["op"].string();
    if (!patchOperationNames().contains(op)) {
        return patchFailure(op.isEmpty() ? Tr::tr("The operation has no “op”.")
                                         : Tr::tr("JSON Patch has no operation “%1”.").arg(op),
                            Tr::tr("Use one of: %1.").arg(patchOperationNames().join(", ")));
    }
    if (!operation["path"].isString())
        return patchFailure(Tr::tr("The operation has no “path”."),
                            Tr::tr("Give one such as /spec/nodeSelector/pool."));
    const QString &pointer = operation["path"].string();
    if (pointer.count(u'/') > limits::nesting)
        return patchFailure(limits::tooDeep({}).message);
    if (op == u"remove" && pointer.isEmpty())
        return patchFailure(Tr::tr("The whole object cannot be removed."));
    return partsOf(pointer);
}

/// Where a part points in a list that has room for `count` positions.
std::optional<int> positionAmong(const PointerPart &part, int count)
{
    if (!part.index || *part.index < -count || *part.index >= count)
        return std::nullopt;
    return *part.index < 0 ? *part.index + count : *part.index;
}

/// What a part names in `node`, which lies at `place`. A key need not exist, an index must.
Result<Segment> stepInto(const Value &node, const Path &place, const PointerPart &part, bool inserting)
{
    if (node.isMap())
        return Segment(part.key);
    if (node.isNil()) {
        return patchFailure(Tr::tr("%1 does not exist.").arg(placeName(place)),
                            Tr::tr("Check its spelling. Only add creates missing parents, and none whose key has ~1."));
    }
    if (!node.isList())
        return patchFailure(Tr::tr("%1 is %2 and has nothing below it.").arg(placeName(place), node.typeName()));
    if (inserting && part.key == u"-")
        return Segment(node.size());
    if (const std::optional<int> position = positionAmong(part, node.size() + (inserting ? 1 : 0)))
        return Segment(*position);
    return patchFailure(Tr::tr("%1 is a list of %n item(s), and “%2” is no position in it.", nullptr, node.size())
                            .arg(placeName(place), part.key),
                        Tr::tr("Count from 0, or end the path of an add with /- to append."));
}

Result<Path> resolve(const Value &document, const PointerParts &parts, bool inserting)
{
    Path path;
    path.reserve(parts.size());
    const Value *node = &document;
    for (const PointerPart &part : parts) {
        Result<Segment> segment = stepInto(*node, path, part, inserting && &part == &parts.back());
        if (!segment)
            return failure(segment.error());
        node = &node->child(*segment);
        path.push(std::move(*segment));
    }
    return path;
}

Result<Path> resolveExisting(const Value &document, const PointerParts &parts, const QString &pointer)
{
    Result<Path> path = resolve(document, parts, false);
    if (path && document.at(*path).isAbsent())
        return patchFailure(Tr::tr("%1 does not exist.").arg(pointer),
                            Tr::tr("Check its spelling, or use add, which needs no earlier value."));
    return path;
}

/// Makes the parents that `parts[depth…]` pass through, with the library's oddities: a new key is not
/// unescaped, and a null in a list is pushed aside rather than replaced.
Value withParents(const Value &node, const PointerParts &parts, size_t depth)
{
    if (depth + 1 >= parts.size() || !node.isCollection())
        return node;
    const PointerPart &part = parts[depth];
    const std::optional<int> position = node.isList() ? positionAmong(part, node.size()) : std::nullopt;
    if (const Value &child = position ? node.item(*position) : node[part.key]; !child.isNil()) {
        const Value changed = withParents(child, parts, depth + 1);
        if (changed.identity() == child.identity())
            return node;
        return withValue(node, {position ? Segment(*position) : Segment(part.key)}, changed);
    }

    const std::optional<int> next = parts[depth + 1].key == u"-" ? 0 : parts[depth + 1].index;
    if (next && (*next < -1 || *next > limits::listIndex))
        return node;
    const Value empty = next ? Value(List(static_cast<size_t>(std::max(*next, 0)), Value::null())) : Value(Map());
    const Value made = withParents(empty, parts, depth + 1);
    if (node.isMap())
        return withValue(node, {part.written}, made);
    if (part.index && *part.index > node.size() && *part.index <= limits::listIndex)
        return withValue(node, {*part.index}, made);
    const std::optional<int> slot = positionAmong(part, node.size() + 1);
    return slot ? withItem(node, {*slot}, made) : node;
}

Result<JsonOperation::Applied> inserted(const Value &document, const PointerParts &parts, const Value &value)
{
    const Result<Path> path = resolve(document, parts, true);
    if (!path)
        return failure(path.error());
    if (!path->isEmpty() && path->last().isIndex())
        return JsonOperation::Applied{withItem(document, *path, value), parts.back().key != u"-"};
    return JsonOperation::Applied{withValue(document, *path, value), !document.at(*path).isAbsent()};
}

Result<JsonOperation::Applied> tested(const Value &document, const PointerParts &parts, const Value &operation)
{
    const Result<Path> path = resolve(document, parts, false);
    if (!path)
        return failure(path.error());
    // The library cannot read a member with the empty key.
    const Value &found = operation["path"] == "/" ? document : document.at(*path);
    if (found == operation["value"] || (found.isNil() && operation["value"].isNil()))
        return JsonOperation::Applied{document};
    return patchFailure(Tr::tr("The test of %1 fails.").arg(placeName(*path)),
                        Tr::tr("A failed test blocks the object. Use a selector to patch only some objects."));
}

bool isTooLargeToCopyFrom(const Value &document)
{
    int nodes = 0;
    int depth = 0;
    walk(document, [&](const Path &path, const Value &) {
        depth = std::max(depth, path.size());
        return ++nodes <= largestCopy;
    });
    return nodes > largestCopy || depth > limits::nesting;
}

Result<JsonOperation::Applied> transferred(const Value &document, const PointerParts &target, const Value &operation)
{
    if (!operation["from"].isString())
        return patchFailure(Tr::tr("The operation has no “from”."), Tr::tr("Give the path to take the value from."));
    const QString &pointer = operation["from"].string();
    const Result<Path> from =
        partsOf(pointer).and_then([&](const PointerParts &parts) { return resolveExisting(document, parts, pointer); });
    if (!from)
        return failure(from.error());
    const bool moves = operation["op"] == "move";
    if (moves && from->isEmpty())
        return patchFailure(Tr::tr("The whole object cannot be moved."));
    if (isTooLargeToCopyFrom(document))
        return patchFailure(Tr::tr("The object has grown too large to copy from."));
    Result<JsonOperation::Applied> applied =
        inserted(moves ? withValue(document, *from, {}) : document, target, freshCopy(document.at(*from)));
    if (applied)
        applied->overwrites = true;
    return applied;
}

} // namespace

const QStringList &patchOperationNames()
{
    static const QStringList names{"add", "replace", "remove", "copy", "move", "test"};
    return names;
}

JsonOperation::JsonOperation(const Value &spec)
    : m_spec(spec), m_path(targetOf(spec)), m_value(freshCopy(spec["value"]))
{}

Result<JsonOperation::Applied> JsonOperation::appliedTo(const Value &document) const
{
    if (!m_path)
        return failure(m_path.error());
    const QString &op = m_spec["op"].string();
    if (op == u"add")
        return inserted(withParents(document, *m_path, 0), *m_path, m_value);
    if (op == u"test")
        return tested(document, *m_path, m_spec);
    if (op == u"copy" || op == u"move")
        return transferred(document, *m_path, m_spec);
    const Result<Path> path = resolveExisting(document, *m_path, m_spec["path"].string());
    if (!path)
        return failure(path.error());
    return Applied{withValue(document, *path, op == u"remove" ? Value() : m_value)};
}

Result<Value> applyOperation(const Value &document, const Value &operation)
{
    return JsonOperation(operation).appliedTo(document).map(
        [](const JsonOperation::Applied &applied) { return applied.document; });
}

} // namespace pw
