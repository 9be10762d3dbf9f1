#include "checks/PatchInterplay.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/patches/Pointer.h"
#include "yaml/YamlWriter.h"

namespace pw {
namespace {

/// What the pointer names; for a last segment "-", the last item.
Value atPointer(Value node, const QString &pointer)
{
    for (const QString &segment : pointerSegments(pointer)) {
        const int index = segment == u"-" ? -1 : pointerIndex(segment).value_or(node.size());
        node = Value(node.isList() ? node.item(index < 0 ? index + node.size() : index) : node[segment]);
    }
    return node;
}

QString placeText(const Cause &cause)
{
    return cause.origin.isUsers() ? cause.origin.text() : cause.path.text();
}

} // namespace

void PatchInterplay::observe(const Preview &preview)
{
    const Value *before = &preview.base;
    for (const Step &step : preview.steps) {
        const bool isWritten = step.operation.origin().isUsers();
        if (isWritten && !m_report.covers(step.cause.path, Severity::Warning)) {
            checkTracing(step);
            if (step.status == Step::Status::Applied
                && (m_clashes.empty() || !m_clashes.contains(step.cause.path.text()))) {
                checkAppendedTerm(preview, step, *before);
                if (step.overwrites) {
                    checkOverwrite(preview, step, *before);
                    checkNodeChoice(preview, step, *before);
                }
                checkFirstContainer(step);
                trackFate(preview, step);
            }
        }
        before = &step.after;
    }
}

void PatchInterplay::noteClash(const char *rule, const Step &step, const QString &message)
{
    m_clashes.try_emplace(step.cause.path.text(), Clash{rule, step.cause.path, message});
}

void PatchInterplay::checkAppendedTerm(const Preview &preview, const Step &step, const Value &before)
{
    const QString &pointer = step.operation["path"].string();
    const QStringView list = QStringView(pointer).left(std::max<qsizetype>(pointer.lastIndexOf(u'/'), 0));
    if (!list.endsWith(u"/nodeSelectorTerms") || step.operation["op"] != "add")
        return;
    const Value terms = atPointer(before, list.toString());
    const Step *first = terms.size() > 0 ? preview.writerOf(terms.item(0)) : nullptr;
    // Alternatives within one patch of the user's own are meant as such.
    if (first != nullptr && (first->patch != step.patch || !first->operation.origin().isUsers())) {
        noteClash(
            "affinity-terms-ored", step,
            Tr::tr(
                "Kubernetes needs only one of the nodeSelectorTerms to hold, and %1 has added one already. This term "
                "widens where pods run and defeats both. Use a node selector instead.")
                .arg(placeText(first->cause)));
    }
}

void PatchInterplay::checkOverwrite(const Preview &preview, const Step &step, const Value &before)
{
    const QString &pointer = step.operation["path"].string();
    const QString last = pointer.mid(pointer.lastIndexOf(u'/') + 1);
    // `replace` says that it means to overwrite, and one whole affinity is the way out of ORed terms.
    if (step.operation["op"] != "add" || last == u"-" || pointerIndex(last) || pointer.endsWith("/nodeSelectorTerms"))
        return;
    const Value old = atPointer(before, pointer);
    const Value &fresh = step.operation["value"];
    const auto lostItem = std::ranges::find_if(old.list(), [&](const Value &item) { return !fresh.holds(item); });
    const auto lostMember =
        std::ranges::find_if(old.map(), [&](const Map::Entry &entry) { return fresh[entry.key].isAbsent(); });
    if (lostItem == old.list().end() && lostMember == old.map().end())
        return;
    const Step *writer = preview.writerOf(old.isList() ? *lostItem : lostMember->value);
    noteClash("patch-undoes-patch", step,
              Tr::tr("An add replaces all of %1, and so drops %2, which comes from %3. Add each entry by a path "
                     "of its own, such as %4.")
                  .arg(pointer, old.isList() ? toFlowYaml(*lostItem) : lostMember->key,
                       writer != nullptr ? placeText(writer->cause) : Tr::tr("the operator"),
                       pointer + (old.isList() ? "/-" : "/KEY")));
}

/// The chart chooses nodes by market, accelerator and type; a patch for every pod would make all choose alike.
void PatchInterplay::checkNodeChoice(const Preview &preview, const Step &step, const Value &before)
{
    const QString &pointer = step.operation["path"].string();
    if (step.operation["op"] != "add" || !pointer.startsWith(u"/spec/nodeSelector/") || step.cause.path.size() < 2)
        return;
    const Value &patch = m_report.values.user.at(step.cause.path.parent().parent());
    const Value old = atPointer(before, pointer);
    if (!patch["kind"].isSet() || patch["selector"].isSet() || !old.isString() || old == step.operation["value"])
        return;
    if (const Step *writer = preview.writerOf(old);
        writer != nullptr && !writer->cause.path.startsWith(step.cause.path.first(1))) {
        noteClash("patch-undoes-patch", step,
                  Tr::tr("This patch applies to every pod, so it also overwrites %1=%2, which comes from %3. Give it a "
                         "selector, or use another label.")
                      .arg(pointerSegments(pointer).last(), old.string(), placeText(writer->cause)));
    }
}

void PatchInterplay::checkFirstContainer(const Step &step)
{
    if (step.operation["path"].string() == u"/spec/containers/0" && step.operation["op"] == "add") {
        noteClash("patch-undoes-patch", step,
                  Tr::tr("This puts a container before Ray's, so later patches for container 0 change the wrong one. "
                         "Append it with /spec/containers/-."));
    }
}

void PatchInterplay::checkTracing(const Step &step)
{
    const QString &pointer = step.operation["path"].string();
    if (!pointer.startsWith(u"/spec/containers/0/securityContext")
        || !m_report.values.get("workloads.enableProcessTracing").isSet())
        return;
    const QString text = pointer + toFlowYaml(step.operation["value"]);
    const bool takesAway = step.operation["op"] == "remove"
                           || (text.contains("drop") && (text.contains("ALL") || text.contains("SYS_PTRACE")))
                           || (pointer.endsWith("/capabilities/add") && !step.operation["value"].isSet());
    if (takesAway
        && (step.operation["op"] != "remove" || pointer.contains("capabilities")
            || pointer.endsWith("securityContext"))) {
        m_report.add(step.status == Step::Status::Failed ? Severity::Error : Severity::Warning, "ptrace-added-last",
                     step.cause.path,
                     Tr::tr("The chart adds SYS_PTRACE after your patches, so %1 cannot take it away. Set "
                            "workloads.enableProcessTracing to false.")
                         .arg(pointer));
    }
}

void PatchInterplay::trackFate(const Preview &preview, const Step &step)
{
    if (const QString &op = step.operation["op"].string(); op != u"add" && op != u"replace")
        return;
    Fate &fate = m_fates[step.operation.identity()];
    if (fate.survives)
        return;
    fate.path = step.cause.path;
    // An empty map or list is there to be filled, which replaces the node without undoing anything.
    const Value written = atPointer(step.after, step.operation["path"].string());
    QString pointer = step.operation["path"].string();
    if (pointer.endsWith(u"/-"))
        pointer = pointer.chopped(1) + QString::number(atPointer(step.after, pointer.chopped(2)).size() - 1);
    fate.survives = written.identity() == atPointer(preview.object, pointer).identity();
    const Step *remover = nullptr;
    walk(written, [&](const Path &, const Value &part) {
        if (part.size() > 0 || fate.survives)
            return !fate.survives;
        remover = part.isCollection() || part.isNil() ? nullptr : preview.removerOf(part);
        fate.survives = remover == nullptr || remover->operation["op"] == "move"
                        || remover->operation["value"] == step.operation["value"];
        return false;
    });
    if (!fate.survives)
        fate.undoneBy = remover->cause;
}

void PatchInterplay::conclude()
{
    for (const auto &[place, clash] : m_clashes) {
        if (!m_report.covers(clash.path))
            m_report.warning(clash.rule, clash.path, clash.message);
    }
    for (const auto &[identity, fate] : m_fates) {
        if (fate.survives || m_report.covers(fate.undoneBy.path, Severity::Warning)
            || m_report.covers(fate.path, Severity::Warning))
            continue;
        const Value &operation = m_report.values.user.at(fate.path);
        m_report.warning("patch-undoes-patch", fate.undoneBy.path,
                         Tr::tr("This undoes what %1 writes at %2, wherever that applies. Later patches win: reorder "
                                "them, or narrow this selector.")
                             .arg(operation.origin().text(), operation["path"].string()));
    }
}

} // namespace pw
