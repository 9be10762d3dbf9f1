#include "checks/review/ValueChanges.h"

#include "base/Quantity.h"
#include "chart/values/Credentials.h"

#include <algorithm>

namespace pw {
namespace {

bool isUnorderedList(const Path &path)
{
    static const QStringList keys{"tolerations", "nodeSelectorTerms", "matchExpressions",
                                  "values",      "volumes",           "volumeMounts",
                                  "ports",       "accelerators"};
    return !path.isEmpty() && keys.contains(path.last().key());
}

bool isSameQuantity(const Path &path, const Value &before, const Value &after)
{
    if (std::ranges::count(path, "resources", &Segment::key) == 0)
        return false;
    const Result<Quantity> old = Quantity::from(before);
    const Result<Quantity> now = Quantity::from(after);
    return old && now && *old == *now;
}

bool isNothing(const Value &value)
{
    return value.isNil() || (value.isList() && value.size() == 0);
}

/// Empty unless each item has a name of its own.
QStringList itemNames(const List &items)
{
    QStringList names;
    for (const Value &item : items)
        names << item["name"].string();
    return names.contains(QString()) || names.removeDuplicates() > 0 ? QStringList() : names;
}

class ChangeFinder {
public:
    void compare(const ValueChange &at)
    {
        const Value &before = at.before;
        const Value &after = at.after;
        if (before == after || (isNothing(before) && isNothing(after)) || isSameQuantity(at.path, before, after))
            return;
        // A map that comes or goes is told member by member, unless it is a whole thing such as a container.
        const bool isMember = !at.path.isEmpty() && !at.path.last().isIndex();
        const bool comesOrGoes = (before.isNil() || after.isNil()) && before.map().size() + after.map().size() > 0;
        // Without its variable's name, a secret could not be told from other text.
        const bool holdsSecret = isSecretVariable(before) || isSecretVariable(after);
        if (!holdsSecret && ((before.isMap() && after.isMap()) || (isMember && comesOrGoes))) {
            QStringList keys = before.map().keys() + after.map().keys();
            keys.removeDuplicates();
            for (const QString &key : std::as_const(keys))
                compare({at.place.isEmpty() ? key : at.place + u'.' + key, at.path / key, before[key], after[key]});
        } else if ((before.isList() || before.isNil()) && (after.isList() || after.isNil())) {
            compareLists(at);
        } else {
            changes.push_back(at);
        }
    }

    std::vector<ValueChange> changes;

private:
    void compareLists(const ValueChange &at)
    {
        const QStringList old = itemNames(at.before.list());
        const QStringList now = itemNames(at.after.list());
        if (old.size() == at.before.size() && now.size() == at.after.size())
            compareByName(at, old, now);
        else if (isUnorderedList(at.path))
            compareAsSets(at);
        else if (at.before.size() == at.after.size() && at.before.item(0).isMap())
            compareByPosition(at);
        else
            changes.push_back(at);
    }

    void compareByName(const ValueChange &at, const QStringList &old, const QStringList &now)
    {
        QStringList names = old + now;
        names.removeDuplicates();
        for (const QString &name : std::as_const(names)) {
            compare({at.place + u'[' + name + u']', at.path / 0, at.before.item(static_cast<int>(old.indexOf(name))),
                     at.after.item(static_cast<int>(now.indexOf(name)))});
        }
        // Init containers run in order, and a variable sees only those before it.
        const auto common = [](const QStringList &some, const QStringList &others) {
            List kept;
            std::ranges::copy_if(some, std::back_inserter(kept),
                                 [&](const QString &name) { return others.contains(name); });
            return kept;
        };
        if (!isUnorderedList(at.path) && common(old, now) != common(now, old))
            changes.push_back({at.place + "[*].name", at.path, common(old, now), common(now, old)});
    }

    void compareAsSets(const ValueChange &at)
    {
        const auto onlyIn = [](const Value &some, const Value &others) {
            List items;
            for (const Value &item : some.list()) {
                if (!others.holds(item) && std::ranges::count(items, item) == 0)
                    items.push_back(item);
            }
            return items;
        };
        const List lost = onlyIn(at.before, at.after);
        const List gained = onlyIn(at.after, at.before);
        if (lost.size() == 1 && gained.size() == 1)
            return compare({at.place + "[]", at.path / 0, lost.front(), gained.front()});
        for (const Value &item : lost)
            changes.push_back({at.place + "[]", at.path / 0, item, {}});
        for (const Value &item : gained)
            changes.push_back({at.place + "[]", at.path / 0, {}, item});
    }

    void compareByPosition(const ValueChange &at)
    {
        for (int index = 0; index < at.before.size(); ++index) {
            compare({at.place + u'[' + QString::number(index) + u']', at.path / index, at.before.item(index),
                     at.after.item(index)});
        }
    }
};

} // namespace

std::vector<ValueChange> valueChanges(const Value &before, const Value &after)
{
    ChangeFinder finder;
    finder.compare({{}, {}, before, after});
    return std::move(finder.changes);
}

} // namespace pw
