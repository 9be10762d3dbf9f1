#include "chart/patches/PlainAdd.h"

#include "base/Limits.h"
#include "chart/patches/JsonPatch.h"
#include "chart/patches/Pointer.h"

namespace pw {

PlainAdd::PlainAdd(const Value &operation)
{
    const QString &pointer = operation["path"].string();
    if (operation["op"].string() != u"add" || !pointer.startsWith(u'/') || pointer.count(u'/') > limits::nesting)
        return;
    m_parts.reserve(static_cast<size_t>(pointer.count(u'/')));
    for (const QStringView segment : qTokenize(QStringView(pointer).mid(1), u'/')) {
        const QString raw = segment.toString();
        const bool isEscaped = raw.contains(u'~');
        m_parts.push_back({isEscaped ? unescapePointerSegment(raw) : raw, pointerIndex(raw), isEscaped});
    }
    m_value = freshCopy(operation["value"]);
}

Value PlainAdd::appliedTo(const Value &document) const
{
    return m_parts.empty() ? Value() : addedBelow(document, 0);
}

Value PlainAdd::addedBelow(const Value &node, size_t depth) const
{
    const Part &part = m_parts[depth];
    const bool isLast = depth + 1 == m_parts.size();
    if (node.isList()) {
        const int index = part.index.value_or(-1);
        const Value item = !isLast ? addedBelow(node.item(index), depth + 1) : part.key == u"-" ? m_value : Value();
        if (item.isAbsent())
            return {};
        List items;
        items.reserve(node.list().size() + 1);
        items.assign(node.list().begin(), node.list().end());
        (isLast ? items.emplace_back() : items[static_cast<size_t>(index)]) = item;
        return {std::move(items), node.origin()};
    }
    if (!node.isMap())
        return {};
    const Value &present = node[part.key];
    Value member;
    if (isLast)
        member = present.isAbsent() ? m_value : Value();
    else if (!present.isAbsent())
        member = addedBelow(present, depth + 1);
    else if (const Part &next = m_parts[depth + 1]; !part.isEscaped && !next.index)
        member = addedBelow(next.key == u"-" ? Value(List()) : Value(Map()), depth + 1);
    return member.isAbsent() ? member : Value(node.map().with(part.key, member), node.origin());
}

} // namespace pw
