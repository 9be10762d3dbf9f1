#include "operations/helm/Repair.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "operations/helm/Conform.h"
#include "operations/helm/ObjectPlan.h"

namespace pw {

namespace {

bool hasSwappedField(const Value &live, const Value &restored)
{
    bool isSwapped = false;
    walk(live, [&](const Path &path, const Value &now) {
        const Value &then = restored.at(path);
        // Items of a list that have moved are other items.
        if (now["name"] != then["name"])
            return false;
        const Value both = now.isMap() && then.isMap() ? merged(now, then) : Value();
        isSwapped = isSwapped || (both.size() > now.size() && both.size() > then.size());
        return !isSwapped;
    });
    return isSwapped;
}

Result<void> conformInCluster(const KubeClient &kube, const Installation &before, const Value &manifest,
                              const Task &task)
{
    // A controller that writes the object's status in between is a conflict too.
    constexpr int mostTries = 5;
    const QString subject = objectName(manifest);
    for (int attempt = 1;; ++attempt) {
        const Result<Value> live = kube.find(apiPath(inNamespace(manifest, before.target.kubernetesNamespace)), task);
        if (!live)
            return failure(live.error());
        const List earlier = before.versionsOf(manifest);
        if (live->isAbsent() || !differenceToConform(subject, *live, manifest, earlier, Redactor::revealing()))
            return {};
        task.step(Tr::tr("Repairing %1…").arg(subject));
        const Result<Value> replaced = kube.replace(conformed(*live, manifest, earlier), task);
        if (replaced)
            return {};
        if (const Error &error = replaced.error(); error.code != u"conflict" || attempt == mostTries)
            return failure(error.code, Tr::tr("%1 could not be repaired. %2").arg(subject, task.masked(error.message)),
                           error.hint);
    }
}

/// Whether the object was, when the plan was made, as the release's last good revision says.
bool wasAsReleased(const Installation &before, const Value &manifest)
{
    const Value released = before.objects.counterpart(manifest, before.expected());
    return released.isSet()
           && !differenceToConform({}, before.objects.of(manifest), released, before.versionsOf(manifest),
                                   Redactor::revealing());
}

} // namespace

Result<void> undoSwappedFields(const KubeClient &kube, const ReleaseChange &change, const Task &task)
{
    const Installation &before = change.before;
    for (const Value &manifest : before.expected()) {
        const Value live = before.objects.of(manifest);
        const Value wanted = before.objects.counterpart(manifest, change.after.manifests);
        const auto isSwappedFrom = [&](const Value &version) {
            return hasSwappedField(live, conformed(live, version, before.versionsOf(manifest)));
        };
        if (live.isAbsent() || wanted.isAbsent() || !isSwappedFrom(manifest) || !isSwappedFrom(wanted))
            continue;
        if (Result<void> restored = conformInCluster(kube, before, manifest, task); !restored)
            return restored;
    }
    return {};
}

Result<void> removeLeftovers(const KubeClient &kube, const ReleaseChange &change, const Task &task)
{
    const Installation &before = change.before;
    for (const Value &manifest : change.after.manifests) {
        if (before.objects.of(manifest).isAbsent() || wasAsReleased(before, manifest))
            continue;
        if (Result<void> repaired = conformInCluster(kube, before, manifest, task); !repaired)
            return repaired;
    }
    // Helm deletes by one revision's manifests, which is all of them unless others have failed since.
    for (const Value &manifest : before.attempts().empty() ? List() : unwantedObjects(change)) {
        if (before.objects.isHidden(manifest))
            continue;
        if (Result<void> removed = kube.remove(apiPath(inNamespace(manifest, before.target.kubernetesNamespace)), task);
            !removed)
            return removed;
    }
    return {};
}

} // namespace pw
