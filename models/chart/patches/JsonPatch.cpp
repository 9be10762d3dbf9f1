#include "chart/patches/JsonPatch.h"

#include "base/Limits.h"
#include "base/Spelling.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/patches/Pointer.h"

namespace pw {
namespace {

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

/// Where a segment points in a list that has room for `count` positions.
std::optional<int> positionAmong(const QString &segment, int count)
{
    const std::optional<int> index = pointerIndex(segment);
    if (!index || *index < -count || *index >= count)
        return std::nullopt;
    return *index < 0 ? *index + count : *index;
}

/// The path that a segment names below `parent`. Its key need not exist, its index must.
Result<Path> stepInto(const Value &document, const Path &parent, const QString &segment, bool inserting)
{
    const Value &node = document.at(parent);
    if (node.isMap())
        return parent / segment;
    if (node.isNil()) {
        return patchFailure(Tr::tr("%1 does not exist.").arg(placeName(parent)),
                            Tr::tr("Check its spelling. Only add creates missing parents, and none whose key has ~1."));
    }
    if (!node.isList())
        return patchFailure(Tr::tr("%1 is %2 and has nothing below it.").arg(placeName(parent), node.typeName()));
    if (inserting && segment == u"-")
        return parent / node.size();
    if (const std::optional<int> position = positionAmong(segment, node.size() + (inserting ? 1 : 0)))
        return parent / *position;
    return patchFailure(Tr::tr("%1 is a list of %n item(s), and “%2” is no position in it.", nullptr, node.size())
                            .arg(placeName(parent), segment),
                        Tr::tr("Count from 0, or end the path of an add with /- to append."));
}

Result<Path> resolve(const Value &document, const QString &pointer, bool inserting)
{
    const QStringList segments = pointerSegments(pointer);
    if (segments.isEmpty() && !pointer.isEmpty())
        return patchFailure(Tr::tr("“%1” is not a JSON pointer.").arg(pointer),
                            Tr::tr("Start the path with a slash, and separate its parts with slashes."));
    Result<Path> path = Path();
    for (qsizetype i = 0; path && i < segments.size(); ++i)
        path = stepInto(document, *path, segments[i], inserting && i + 1 == segments.size());
    return path;
}

Result<Path> resolveExisting(const Value &document, const QString &pointer)
{
    return resolve(document, pointer, false).and_then([&](const Path &path) -> Result<Path> {
        if (!document.at(path).isAbsent())
            return path;
        return patchFailure(Tr::tr("%1 does not exist.").arg(pointer),
                            Tr::tr("Check its spelling, or use add, which needs no earlier value."));
    });
}

/// Makes the parents that `raw[depth…]` passes through, with the library's oddities: a new key is not
/// unescaped, and a null in a list is pushed aside rather than replaced.
Value withParents(const Value &node, const QStringList &raw, qsizetype depth)
{
    if (depth + 1 >= raw.size() || !node.isCollection())
        return node;
    const QString key = unescapePointerSegment(raw[depth]);
    const std::optional<int> position = positionAmong(key, node.size());
    const Segment segment = node.isList() && position ? Segment(*position) : Segment(key);
    if (const Value &child = node.child(segment); !child.isNil()) {
        const Value changed = withParents(child, raw, depth + 1);
        return changed.identity() == child.identity() ? node : withValue(node, {segment}, changed);
    }

    const std::optional<int> next = raw[depth + 1] == u"-" ? 0 : pointerIndex(raw[depth + 1]);
    if (next && (*next < -1 || *next > limits::listIndex))
        return node;
    const Value empty = next ? Value(List(static_cast<size_t>(std::max(*next, 0)), Value::null())) : Value(Map());
    const Value made = withParents(empty, raw, depth + 1);
    if (node.isMap())
        return withValue(node, {raw[depth]}, made);
    const std::optional<int> index = pointerIndex(key);
    if (index && *index > node.size() && *index <= limits::listIndex)
        return withValue(node, {*index}, made);
    const std::optional<int> slot = positionAmong(key, node.size() + 1);
    return slot ? withItem(node, {*slot}, made) : node;
}

Result<Value> inserted(const Value &document, const QString &pointer, const Value &value)
{
    return resolve(document, pointer, true).map([&](const Path &path) {
        return !path.isEmpty() && path.last().isIndex() ? withItem(document, path, value)
                                                        : withValue(document, path, value);
    });
}

Result<Value> tested(const Value &document, const QString &pointer, const Value &expected)
{
    return resolve(document, pointer, false).and_then([&](const Path &path) -> Result<Value> {
        // The library cannot read a member with the empty key.
        const Value found = pointer == u"/" ? document : document.at(path);
        if (found == expected || (found.isNil() && expected.isNil()))
            return document;
        return patchFailure(Tr::tr("The test of %1 fails.").arg(placeName(path)),
                            Tr::tr("A failed test blocks the object. Use a selector to patch only some objects."));
    });
}

Result<Value> transferred(const Value &document, const Value &operation, bool moves)
{
    if (!operation["from"].isString())
        return patchFailure(Tr::tr("The operation has no “from”."), Tr::tr("Give the path to take the value from."));
    return resolveExisting(document, operation["from"].string()).and_then([&](const Path &from) -> Result<Value> {
        if (moves && from.isEmpty())
            return patchFailure(Tr::tr("The whole object cannot be moved."));
        int nodes = 0;
        int depth = 0;
        walk(document, [&](const Path &path, const Value &) {
            depth = std::max(depth, path.size());
            return ++nodes <= largestCopy;
        });
        if (nodes > largestCopy || depth > limits::nesting)
            return patchFailure(Tr::tr("The object has grown too large to copy from."));
        return inserted(moves ? withValue(document, from, {}) : document, operation["path"].string(),
                        freshCopy(document.at(from)));
    });
}

} // namespace

Value freshCopy(const Value &value)
{
    return mapScalars(value.isAbsent() ? Value::null() : value,
                      [](const Path &, const Value &scalar) { return scalar.withOrigin(scalar.origin()); });
}

const QStringList &patchOperationNames()
{
    static const QStringList names{"add", "replace", "remove", "copy", "move", "test"};
    return names;
}

Result<Value> applyOperation(const Value &document, const Value &operation)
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

    if (op == u"add")
        return inserted(withParents(document, pointer.split(u'/'), 1), pointer, freshCopy(operation["value"]));
    if (op == u"test")
        return tested(document, pointer, operation["value"]);
    if (op == u"copy" || op == u"move")
        return transferred(document, operation, op == u"move");
    if (op == u"remove" && pointer.isEmpty())
        return patchFailure(Tr::tr("The whole object cannot be removed."));
    return resolveExisting(document, pointer).map([&](const Path &path) {
        return withValue(document, path, op == u"remove" ? Value() : freshCopy(operation["value"]));
    });
}

} // namespace pw
