#include "chart/patches/PatchEngine.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/patches/Annotations.h"
#include "chart/patches/Template.h"

#include <algorithm>
#include <numeric>

namespace pw {
namespace {

void recordWholeEntry(Preview &preview, const PatchEntry &entry, int index, const QString &reason)
{
    if (entry.operations.empty())
        preview.steps.push_back({index, {}, entry.cause, Step::Status::Skipped, reason, preview.object});
    for (const PatchOperation &operation : entry.operations)
        preview.steps.push_back(
            {index, operation.spec, operation.cause, Step::Status::Skipped, reason, preview.object});
}

Value withTemplatesFilled(const Value &operation, const Value &annotations, QString &warning)
{
    const Value value = mapScalars(operation["value"], [&](const Path &, const Value &scalar) {
        const std::vector<TemplateAction> actions = templateActions(scalar.string());
        for (const TemplateAction &action : actions) {
            if (!action.isKnown)
                warning = Tr::tr("{{%1}} is not a variable that the operator fills in.").arg(action.body);
        }
        return actions.empty() ? scalar : Value(expandTemplate(scalar.string(), annotations), scalar.origin());
    });
    return withValue(operation, {"value"}, value);
}

std::vector<JsonOperation> operationsOf(const PatchEntry &entry)
{
    std::vector<JsonOperation> operations;
    operations.reserve(entry.operations.size());
    for (const PatchOperation &operation : entry.operations)
        operations.emplace_back(operation.spec);
    return operations;
}

/// All of the entry's operations take effect, or none does. `parsed` is operationsOf(entry).
bool applyEntry(Preview &preview, const PatchEntry &entry, const std::vector<JsonOperation> &parsed, int index,
                const Value &annotations, bool fillsTemplates, const PatchEngine::Applier &applier = {})
{
    const Value &list = entry.spec["patch"];
    if (!list.isNil() && !list.isList()) {
        preview.steps.push_back(
            {index,
             {},
             {entry.cause.path / "patch", list.origin().atKey()},
             Step::Status::Failed,
             Tr::tr("“patch” is %1, not a list of operations. Start each operation with a dash.").arg(list.typeName()),
             preview.object});
        return false;
    }
    if (entry.operations.empty())
        recordWholeEntry(preview, entry, index, Tr::tr("The patch has no operations."));

    const size_t first = preview.steps.size();
    Value object = preview.object;
    for (const PatchOperation &operation : entry.operations) {
        QString warning;
        const Value spec = fillsTemplates ? withTemplatesFilled(operation.spec, annotations, warning) : operation.spec;
        Result<JsonOperation::Applied> patched = applier ? applier(spec, object)
                                                 : fillsTemplates
                                                     ? JsonOperation(spec).appliedTo(object)
                                                     : parsed[preview.steps.size() - first].appliedTo(object);
        if (!patched) {
            const size_t failed = preview.steps.size();
            preview.steps.resize(first);
            recordWholeEntry(preview, entry, index, Tr::tr("Another operation of this patch fails, which voids it."));
            preview.steps[failed].status = Step::Status::Failed;
            preview.steps[failed].reason = patched.error().sentence();
            return false;
        }
        object = std::move(patched->document);
        preview.steps.push_back(
            {index, operation.spec, operation.cause, Step::Status::Applied, warning, object, patched->overwrites});
    }
    preview.object = object;
    return true;
}

} // namespace

PatchEngine::PatchEngine(const std::vector<PatchEntry> &entries) : m_entries(entries)
{
    for (const PatchEntry &entry : entries) {
        const int index = static_cast<int>(m_selectors.size());
        const Result<Selector> &selector = m_selectors.emplace_back(Selector::parse(entry.selector()));
        m_operations.push_back(operationsOf(entry));
        const bool namesTypes = selector && !selector->terms.empty()
                                && selector->terms.front().key == annotations::instanceType
                                && selector->terms.front().test == Selector::Test::In;
        if (!namesTypes) {
            m_forAnyInstanceType.push_back(index);
            continue;
        }
        for (const QString &name : selector->terms.front().values) {
            std::vector<int> &named = m_byInstanceType[name];
            if (named.empty() || named.back() != index)
                named.push_back(index);
        }
    }
}

std::vector<int> PatchEngine::entriesToVisit(const Value &annotations, Record record) const
{
    std::vector<int> indexes;
    if (record == Record::Everything) {
        indexes.resize(m_entries.size());
        std::iota(indexes.begin(), indexes.end(), 0);
    } else {
        std::ranges::merge(m_forAnyInstanceType,
                           m_byInstanceType.value(annotations[annotations::instanceType].string()),
                           std::back_inserter(indexes));
    }
    return indexes;
}

QString PatchEngine::reasonToSkip(int entry, const QString &kind, const Value &annotations) const
{
    const QString &wanted = m_entries[static_cast<size_t>(entry)].kind();
    if (wanted.isEmpty())
        return Tr::tr("The patch names no kind.");
    if (wanted != kind)
        return Tr::tr("The patch is for the kind %1, not %2.").arg(wanted, kind);
    const Selector::Term &term = *selectorOf(entry)->firstMismatch(annotations);
    if (annotations[term.key].isAbsent())
        return Tr::tr("The selector needs %1, but the object has no such annotation.").arg(term.text());
    return Tr::tr("The selector needs %1, but the object has %2.").arg(term.text(), annotations[term.key].display());
}

Preview PatchEngine::run(Preview preview, Record record, const Applier &applier) const
{
    const QString kind = preview.object["kind"].string();
    const Value annotations = preview.object["metadata"]["annotations"];
    const bool recordsAll = record == Record::Everything;
    bool blocked = false;
    const std::vector<int> indexes = entriesToVisit(annotations, record);
    preview.steps.reserve(preview.steps.size() + 2 * indexes.size());
    for (const int index : indexes) {
        const PatchEntry &entry = m_entries[static_cast<size_t>(index)];
        const Result<Selector> &selector = selectorOf(index);
        const bool sameKind = !kind.isEmpty() && entry.kind() == kind;
        if (!sameKind || (selector && selector->firstMismatch(annotations) != nullptr)) {
            if (recordsAll)
                recordWholeEntry(preview, entry, index, reasonToSkip(index, kind, annotations));
        } else if (blocked && recordsAll) {
            recordWholeEntry(preview, entry, index, Tr::tr("An earlier patch fails, which blocks the object."));
        } else if (!selector) {
            const Cause cause{entry.cause.path / "selector", entry.spec["selector"].origin()};
            preview.steps.push_back(
                {index,
                 {},
                 entry.isUsers ? cause : entry.cause,
                 Step::Status::Failed,
                 Tr::tr("The selector “%1” cannot be read. %2").arg(entry.selector(), selector.error().sentence()),
                 preview.object});
            blocked = true;
        } else if (!applyEntry(preview, entry, m_operations[static_cast<size_t>(index)], index, annotations,
                               kind == u"Ingress", applier)) {
            blocked = true;
        }
    }
    return preview;
}

Preview applyBarePatch(const Value &object, const Value &operations)
{
    PatchEntry entry = PatchEntry::written(Value(Map{{"patch", operations}}, operations.origin()), {});
    for (PatchOperation &operation : entry.operations)
        operation.cause.path = operation.cause.path.from(1);
    Preview preview{object, object, {}, {}};
    if (operations != Value(List()))
        applyEntry(preview, entry, operationsOf(entry), 0, object["metadata"]["annotations"],
                   object["kind"] == "Ingress");
    return preview;
}

} // namespace pw
