#include "chart/patches/LivePatching.h"

#include "base/Quantity.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/patches/Annotations.h"
#include "chart/patches/Authors.h"
#include "chart/patches/Pointer.h"

#include <QSet>

#include <algorithm>

namespace pw {
namespace {

using Leaves = QSet<const void *>;
using Presence = Step::Presence;

void collectLeaves(const Value &part, Leaves &leaves)
{
    walk(part, [&](const Path &, const Value &node) {
        if (node.size() == 0)
            leaves << node.identity();
        return true;
    });
}

/// A map or list goes with the last of its leaves.
Value withoutLeaves(const Value &node, const Leaves &leaves)
{
    if (node.size() == 0)
        return leaves.contains(node.identity()) ? Value() : node;
    List items;
    Map members;
    for (const Value &item : node.list()) {
        if (Value kept = withoutLeaves(item, leaves); !kept.isAbsent())
            items.push_back(std::move(kept));
    }
    for (const auto &[key, member] : node.map())
        members.set(key, withoutLeaves(member, leaves));
    if (items.empty() && members.isEmpty())
        return {};
    return node.isList() ? Value(items, node.origin()) : Value(members, node.origin());
}

bool hasKey(const Path &place, QStringView key)
{
    return std::ranges::any_of(place, [&](const Segment &segment) { return segment.key() == key; });
}

/// The API server stores no empty value, except where it can tell that from none.
bool isDroppedByServer(const Path &place, const Value &value)
{
    static const QStringList plainFlags{"readOnly", "hostNetwork", "hostPID", "hostIPC", "stdin", "stdinOnce", "tty"};
    if (value.isSet() || value.isNumber())
        return false;
    if (value.isBool())
        return !place.isEmpty() && plainFlags.contains(place.last().key());
    return !value.isString() || !(hasKey(place, u"metadata") || hasKey(place, u"nodeSelector"));
}

/// The server writes amounts its own way: 0.5 becomes 500m.
bool isSameScalar(const Path &place, const Value &actual, const Value &wanted)
{
    if (actual == wanted)
        return true;
    const bool isAmount = hasKey(place, u"resources") || hasKey(place, u"sizeLimit");
    return isAmount && Quantity::from(actual) && Quantity::from(wanted)
           && Quantity::orZero(actual) == Quantity::orZero(wanted);
}

/// The field that no two items of this list may share; empty if there is none.
QString itemKeyOf(const Path &list)
{
    static const QStringList named{"containers", "initContainers", "volumes", "env"};
    const QString name = list.isEmpty() ? QString() : list.last().key();
    return named.contains(name) ? "name" : name == u"volumeMounts" ? "mountPath" : "";
}

/// Where a pointer leads, as far as indexes go; `-` and what does not exist stay keys.
Path placeIn(const Value &object, const QString &pointer)
{
    Path place;
    for (const QString &segment : pointerSegments(pointer)) {
        const Value &parent = object.at(place);
        const std::optional<int> index = parent.isList() ? pointerIndex(segment) : std::nullopt;
        const int position = index && *index < 0 ? *index + parent.size() : index.value_or(-1);
        place.push(position >= 0 ? Segment(position) : Segment(segment));
    }
    return place;
}

/// Applies each operation only as far as the live object does not show it already.
class LiveApplier {
public:
    struct Verdict {
        Presence presence = Presence::Unknown;
        /// The live object's leaves that the operation accounts for.
        Leaves claimed;
        /// Where it wrote what was missing.
        Path place;
    };

    explicit LiveApplier(Value live) : m_live(std::move(live))
    {
        const List &containers = m_live["spec"]["containers"].list();
        const auto ray = std::ranges::find_if(containers, [](const Value &each) { return each["name"] == "ray"; });
        m_injectedFirst = ray == containers.end() ? 0 : static_cast<int>(ray - containers.begin());
    }

    Result<JsonOperation::Applied> apply(const Value &written, const Value &object)
    {
        const Value operation = withIndexesShifted(written);
        Verdict verdict;
        return applied(operation, object, verdict).map([&](const Value &patched) {
            // A root of its own, by which the verdict is found again.
            const Value document = patched.withOrigin(patched.origin());
            m_verdicts.insert(document.identity(), verdict);
            m_kept.push_back(document);
            return JsonOperation::Applied{document};
        });
    }

    [[nodiscard]] Verdict verdictOn(const Step &step) const { return m_verdicts.value(step.after.identity()); }

    /// `wanted` as `actual` has it, in nodes of its own. Absent unless all of it is there, and not yet accounted for.
    [[nodiscard]] Value matched(const Path &place, const Value &actual, const Value &wanted, Leaves &claimed) const
    {
        if (!wanted.isCollection()) {
            if (m_written.contains(actual.identity()) || !isSameScalar(place, actual, wanted))
                return {};
            claimed << actual.identity();
            return actual.withOrigin(wanted.origin());
        }
        if (actual.type() != wanted.type())
            return {};
        return wanted.isMap() ? matchedMap(place, actual, wanted, claimed)
                              : matchedList(place, actual, wanted, claimed);
    }

private:
    /// A webhook may have put containers before Ray's since the patches counted them.
    [[nodiscard]] Value withIndexesShifted(Value operation) const
    {
        for (const char *key : {"path", "from"}) {
            QStringList segments = pointerSegments(operation[key].string());
            const std::optional<int> index = pointerIndex(segments.value(2));
            if (m_injectedFirst == 0 || segments.mid(0, 2) != QStringList{"spec", "containers"} || !index || *index < 0)
                continue;
            segments[2] = QString::number(*index + m_injectedFirst);
            operation = withValue(operation, {key}, pointerFrom(segments));
        }
        return operation;
    }

    Result<Value> applied(const Value &operation, const Value &object, Verdict &verdict)
    {
        const QString &op = operation["op"].string();
        const Path place = placeIn(object, operation["path"].string());
        const Path from = placeIn(object, operation["from"].string());
        const bool isInList = !place.isEmpty() && object.at(place.parent()).isList();
        if (!operation["path"].isString() || !patchOperationNames().contains(op))
            return applyOperation(object, operation);
        // What a test saw, or which item had a position, cannot be told afterwards.
        if (op == u"test" || (op == u"remove" && isInList)
            || (op == u"move" && !from.isEmpty() && from.last().isIndex()))
            return object;
        if (op == u"remove") {
            verdict.presence = m_live.at(place).isAbsent() ? Presence::Shown : Presence::Missing;
            return object.at(place).isAbsent() ? object : applyOperation(object, operation);
        }
        const bool hasMoved = op == u"move" && object.at(from).isAbsent();
        const Value wanted = hasMoved                         ? object.at(place)
                             : op == u"copy" || op == u"move" ? object.at(from)
                                                              : operation["value"];
        const bool inserts = isInList && op != u"replace";
        if (op != u"move" || hasMoved) {
            const Value shown = inserts ? withItemClaimed(object, place.parent(), wanted, verdict.claimed)
                                        : withValueClaimed(object, place, wanted, verdict.claimed);
            verdict.presence = Presence::Shown;
            if (!shown.isAbsent())
                return shown;
        }
        const bool isDropped = !inserts && m_live.at(place).isAbsent() && isDroppedByServer(place, wanted);
        verdict = {
            isDropped ? Presence::Shown : Presence::Missing, {}, inserts ? namesakeOf(object, place, wanted) : place};
        const bool replacesItem = inserts && !verdict.place.isEmpty();
        return applyOperation(object,
                              replacesItem
                                  ? Map{{"op", "replace"}, {"path", pointerFrom(verdict.place)}, {"value", wanted}}
                                  : operation)
            .map([&](const Value &patched) {
                noteWritten(object, patched);
                return patched;
            });
    }

    /// The item that an earlier version of the operation left; empty if there is none.
    [[nodiscard]] Path namesakeOf(const Value &object, const Path &place, const Value &wanted) const
    {
        const QString key = itemKeyOf(place.parent());
        const Value &list = object.at(place.parent());
        for (int index = list.size() - 1; index >= 0 && wanted[key].isSet(); --index) {
            const Value &name = list.item(index)[key];
            if (name == wanted[key] && !m_written.contains(name.identity()))
                return place.parent() / index;
        }
        return {};
    }

    Value withValueClaimed(const Value &object, const Path &place, const Value &wanted, Leaves &claimed)
    {
        const Value part = wanted.isNil() ? Value() : matched(place, m_live.at(place), wanted, claimed);
        if (part.isAbsent() || (!place.isEmpty() && object.at(place.parent()).isAbsent()))
            return {};
        noteWritten(m_live.at(place), part);
        return withValue(object, place, part);
    }

    Value withItemClaimed(const Value &object, const Path &list, const Value &wanted, Leaves &claimed)
    {
        const Value &items = object.at(list);
        const Value part = matchedList(list, items, List{wanted}, claimed);
        if (part.isAbsent()) {
            // Admission may fold a toleration that is there twice, which changes nothing.
            const auto isShown = [&](const Value &item) { return item == wanted && m_live.at(list).holds(item); };
            return hasKey(list, u"tolerations") && std::ranges::any_of(items.list(), isShown) ? object : Value();
        }
        const auto changed = std::ranges::mismatch(items.list(), part.list(), {}, &Value::identity, &Value::identity);
        const int index = static_cast<int>(changed.in1 - items.list().begin());
        if (index == items.size())
            return object;
        noteWritten(items.item(index), part.item(index));
        // The server's defaults inside the item go with it, but stay free for a later operation to claim.
        collectLeaves(items.item(index), claimed);
        const Value item = mapScalars(part.item(index), [this](const Path &, const Value &leaf) {
            return m_written.contains(leaf.identity()) ? leaf : leaf.withOrigin({});
        });
        return withValue(object, list / index, item);
    }

    [[nodiscard]] Value matchedMap(const Path &place, const Value &actual, const Value &wanted, Leaves &claimed) const
    {
        Map members = actual.map();
        int found = 0;
        for (const auto &[key, member] : wanted.map()) {
            if (actual[key].isAbsent() && isDroppedByServer(place / key, member))
                continue;
            const Value part = matched(place / key, actual[key], member, claimed);
            if (part.isAbsent())
                return {};
            members.set(key, part);
            ++found;
        }
        // A toleration gets no defaults, so one with a further field is another one.
        return hasKey(place, u"tolerations") && found < actual.size() ? Value() : Value(members, actual.origin());
    }

    [[nodiscard]] Value matchedList(const Path &place, const Value &actual, const Value &wanted, Leaves &claimed) const
    {
        List items = actual.list();
        std::vector<bool> isTaken(items.size());
        for (const Value &item : wanted.list()) {
            size_t index = 0;
            for (; index < items.size(); ++index) {
                Leaves within;
                const Value part = isTaken[index] ? Value() : matched(place / 0, items[index], item, within);
                if (part.isAbsent())
                    continue;
                items[index] = part;
                isTaken[index] = true;
                claimed += within;
                break;
            }
            if (index == items.size())
                return {};
        }
        return {items, actual.origin()};
    }

    void noteWritten(const Value &before, const Value &after)
    {
        Leaves former;
        Leaves present;
        collectLeaves(before, former);
        collectLeaves(after, present);
        m_written += present - former;
        m_kept.push_back(after);
    }

    Value m_live;
    int m_injectedFirst = 0;
    Leaves m_written;
    QHash<const void *, Verdict> m_verdicts;
    /// An identity is an address, which a freed node would hand on.
    List m_kept;
};

/// An operation is judged by what is left of it in the end, since a later one may have changed that.
void judgeSteps(Preview &preview, const LiveApplier &applier, const Value &live)
{
    const std::vector<int> lasting = Authors(preview).within(preview.object);
    for (int index = 0; index < std::ssize(preview.steps); ++index) {
        Step &step = preview.steps[static_cast<size_t>(index)];
        if (step.status != Step::Status::Applied)
            continue;
        const LiveApplier::Verdict verdict = applier.verdictOn(step);
        step.presence = verdict.presence;
        if (step.presence != Presence::Missing || step.operation["op"] == "remove")
            continue;
        Leaves ignored;
        const Path &place = verdict.place;
        if (!std::ranges::binary_search(lasting, index))
            step.presence = Presence::Overridden;
        else if (!place.isEmpty()
                 && !applier.matched(place, live.at(place), preview.object.at(place), ignored).isAbsent())
            step.presence = Presence::Shown;
    }
}

/// Takes out of each snapshot what later steps account for, so that stepping shows it arrive.
void rewindSnapshots(Preview &preview, const LiveApplier &applier)
{
    Leaves later;
    for (auto step = preview.steps.rbegin(); step != preview.steps.rend(); ++step) {
        if (step->status != Step::Status::Applied)
            continue;
        const Leaves claimed = applier.verdictOn(*step).claimed;
        step->after = withoutLeaves(step->after, later);
        later += claimed;
    }
    preview.base = withoutLeaves(preview.base, later);
    Value rewound = preview.base;
    for (Step &step : preview.steps) {
        if (step.status == Step::Status::Applied)
            rewound = step.after;
        step.after = rewound;
    }
}

} // namespace

bool isPatchedAlready(const Value &object)
{
    const Value &metadata = object["metadata"];
    return metadata["uid"].isSet() || metadata["resourceVersion"].isSet() || metadata["creationTimestamp"].isSet()
           || object["status"].isSet()
           || (object["kind"] == "Pod" && metadata["annotations"][annotations::instanceType].isSet());
}

Preview patchLiveObject(const PatchEngine &engine, const Value &live, PatchEngine::Record record)
{
    // Each leaf must be a node of its own, which one behind a YAML alias is not.
    const Value own = mapScalars(live, [](const Path &, const Value &leaf) { return leaf.withOrigin({}); });
    LiveApplier applier(own);
    Preview preview = engine.run({own, own, {}, {}}, record, [&](const Value &operation, const Value &object) {
        return applier.apply(operation, object);
    });
    judgeSteps(preview, applier, own);
    rewindSnapshots(preview, applier);
    for (Step &step : preview.steps) {
        if (step.presence == Presence::Unknown)
            step.reason = Tr::tr("A patched object does not show whether this was done, so it is not done again.");
    }
    return preview;
}

Value asItWasSent(Value object)
{
    for (const char *added : {"status", "metadata.managedFields", "metadata.uid", "metadata.resourceVersion",
                              "metadata.creationTimestamp", "metadata.generation", "spec.nodeName"})
        object = withValue(object, Path::dotted(added), {});
    return object;
}

} // namespace pw
