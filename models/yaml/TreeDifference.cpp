#include "yaml/TreeDifference.h"

namespace pw {
namespace {

std::optional<TreeDifference> mapDifference(const Value &now, const Value &wanted, const Path &path)
{
    Map added;
    for (const auto &[key, value] : wanted.map()) {
        if (now[key].isAbsent())
            added.set(key, value);
        else if (now[key] != value)
            return firstDifference(now[key], value, path / key);
    }
    // Adding comes first, so that a block map never has to pass through `{}`.
    if (!added.isEmpty())
        return TreeDifference{TreeDifference::Kind::Add, path / added.begin()->key, added};
    for (const auto &[key, value] : now.map()) {
        if (wanted[key].isAbsent())
            return TreeDifference{TreeDifference::Kind::Remove, path / key, {}};
    }
    return std::nullopt;
}

std::optional<TreeDifference> listDifference(const Value &now, const Value &wanted, const Path &path)
{
    const int shorter = std::min(now.size(), wanted.size());
    int head = 0;
    while (head < shorter && now.item(head) == wanted.item(head))
        ++head;
    int tail = 0;
    while (head + tail < shorter && now.item(now.size() - 1 - tail) == wanted.item(wanted.size() - 1 - tail))
        ++tail;
    if (head + tail == wanted.size())
        return TreeDifference{TreeDifference::Kind::Remove, path / head, {}};
    if (head + tail < now.size())
        return firstDifference(now.item(head), wanted.item(head), path / head);
    const List added(wanted.list().begin() + head, wanted.list().end() - tail);
    return TreeDifference{TreeDifference::Kind::Add, path / head, added};
}

} // namespace

std::optional<TreeDifference> firstDifference(const Value &now, const Value &wanted, const Path &path)
{
    if (now == wanted)
        return std::nullopt;
    if (now.type() != wanted.type() || (now.size() == 0 && !path.isEmpty()))
        return TreeDifference{TreeDifference::Kind::Replace, path, wanted};
    return now.isMap() ? mapDifference(now, wanted, path) : listDifference(now, wanted, path);
}

} // namespace pw
