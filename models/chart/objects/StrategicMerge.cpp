#include "chart/objects/StrategicMerge.h"

#include "base/Tr.h"

#include <algorithm>

namespace pw {
namespace {

QString mergeKeyOf(const QString &listName)
{
    static const QHash<QString, QString> keys{{"containers", "name"},
                                              {"initContainers", "name"},
                                              {"ephemeralContainers", "name"},
                                              {"volumes", "name"},
                                              {"env", "name"},
                                              {"imagePullSecrets", "name"},
                                              {"resourceClaims", "name"},
                                              {"schedulingGates", "name"},
                                              {"volumeMounts", "mountPath"},
                                              {"volumeDevices", "devicePath"},
                                              {"ports", "containerPort"},
                                              {"hostAliases", "ip"},
                                              {"topologySpreadConstraints", "topologyKey"},
                                              {"ownerReferences", "uid"}};
    return keys.value(listName);
}

Result<Value> mergeNode(const Value &base, const Value &overlay, const QString &name);

Result<Value> mergeItems(const Value &base, const Value &overlay, const QString &name)
{
    const QString key = mergeKeyOf(name);
    const auto isReplaceDirective = [&](const Value &item) { return item["$patch"] == "replace" && item.size() == 1; };
    List items = std::ranges::any_of(overlay.list(), isReplaceDirective) ? List() : base.list();
    for (const Value &item : overlay.list()) {
        if (isReplaceDirective(item))
            continue;
        if (item[key].isNil()) {
            return failure("advanced-config", Tr::tr("An item of “%1” has no “%2”.").arg(name, key),
                           Tr::tr("Add it: items of this list are matched by that field."), item.origin());
        }
        const auto same = std::ranges::find_if(items, [&](const Value &each) { return each[key] == item[key]; });
        const bool isNew = same == items.end();
        Result<Value> result = mergeNode(isNew ? Value() : *same, item, {});
        if (!result)
            return result;
        if (result->isAbsent() && !isNew)
            items.erase(same);
        else if (!isNew)
            *same = *result;
        else if (!result->isAbsent())
            items.push_back(*result);
    }
    return Value(items, overlay.origin());
}

Result<Value> mergeNode(const Value &base, const Value &overlay, const QString &name)
{
    if (overlay.isNull() || overlay["$patch"] == "delete")
        return Value();
    if (overlay.isList() && !mergeKeyOf(name).isEmpty())
        return mergeItems(base, overlay, name);
    if (!overlay.isMap())
        return overlay == base ? base : overlay;
    Map map = overlay["$patch"] == "replace" ? Map() : base.map();
    for (const auto &[key, value] : overlay.map()) {
        if (key == u"$patch" || key == u"$retainKeys" || key.startsWith(u"$setElementOrder/"))
            continue;
        Result<Value> member = mergeNode(map[key], value, key);
        if (!member)
            return member;
        map.set(key, *member);
    }
    return Value(map, overlay.origin());
}

} // namespace

Result<Value> strategicMerge(const Value &pod, const Value &overlay)
{
    return mergeNode(pod, overlay, {}).map([](const Value &result) { return result.isMap() ? result : Value(Map()); });
}

} // namespace pw
