#include "yaml/TreeDifference.h"

#include <algorithm>

namespace pw {
namespace {

using Differences = std::vector<TreeDifference>;

void findDifferences(const Value &now, const Value &wanted, const Path &path, Differences &found);

void findInMap(const Value &now, const Value &wanted, const Path &path, Differences &found)
{
    const size_t before = found.size();
    Map added;
    for (const auto &[key, value] : wanted.map()) {
        if (now[key].isAbsent())
            added.set(key, value);
        else if (now[key] != value)
            findDifferences(now[key], value, path / key, found);
    }
    if (found.size() > before)
        return;
    const auto gone =
        std::ranges::find_if(now.map(), [&](const Map::Entry &entry) { return wanted[entry.key].isAbsent(); });
    // Adding comes first, so that a block map never has to pass through `{}`.
    if (!added.isEmpty())
        found.push_back({TreeDifference::Kind::Add, path / added.begin()->key, added});
    else if (gone != now.map().end())
        found.push_back({TreeDifference::Kind::Remove, path / gone->key, {}});
}

void findInList(const Value &now, const Value &wanted, const Path &path, Differences &found)
{
    const int shorter = std::min(now.size(), wanted.size());
    int head = 0;
    while (head < shorter && now.item(head) == wanted.item(head))
        ++head;
    int tail = 0;
    while (head + tail < shorter && now.item(now.size() - 1 - tail) == wanted.item(wanted.size() - 1 - tail))
        ++tail;
    if (head + tail == wanted.size()) {
        found.push_back({TreeDifference::Kind::Remove, path / head, {}});
    } else if (head + tail == now.size()) {
        const List added(wanted.list().begin() + head, wanted.list().end() - tail);
        found.push_back({TreeDifference::Kind::Add, path / head, added});
    } else {
        for (int index = head; index < shorter - tail; ++index)
            findDifferences(now.item(index), wanted.item(index), path / index, found);
    }
}

void findDifferences(const Value &now, const Value &wanted, const Path &path, Differences &found)
{
    if (now == wanted)
        return;
    if (now.type() != wanted.type() || (now.size() == 0 && !path.isEmpty()))
        found.push_back({TreeDifference::Kind::Replace, path, wanted});
    else if (now.isMap())
        findInMap(now, wanted, path, found);
    else
        findInList(now, wanted, path, found);
}

} // namespace

std::vector<TreeDifference> nextDifferences(const Value &now, const Value &wanted)
{
    Differences found;
    findDifferences(now, wanted, {}, found);
    return found;
}

} // namespace pw
