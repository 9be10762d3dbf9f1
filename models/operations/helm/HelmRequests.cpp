#include "operations/helm/HelmRequests.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "operations/helm/Namespaces.h"

namespace pw {
namespace {

/// Helm's default for --history-max.
constexpr size_t mostRevisionsKept = 10;

QString hookEventOf(ReleaseChange::Action action)
{
    using enum ReleaseChange::Action;
    switch (action) {
    case Install:
        return "install";
    case Upgrade:
        return "upgrade";
    case Rollback:
        return "rollback";
    case Uninstall:
        return "delete";
    case UpdateConfigMaps:
        break;
    }
    return {};
}

Value sameObjectIn(const List &manifests, const Value &manifest)
{
    const auto found = std::ranges::find_if(manifests, [&](const Value &each) {
        return objectName(each) == objectName(manifest)
               && each["metadata"]["namespace"] == manifest["metadata"]["namespace"];
    });
    return found == manifests.end() ? Value() : *found;
}

/// Whether a patch from `live` to `wanted` would be empty.
bool isAlreadyApplied(const Value &wanted, const Value &live)
{
    if (wanted.isMap()) {
        return std::ranges::all_of(
            wanted.map(), [&](const Map::Entry &entry) { return isAlreadyApplied(entry.value, live[entry.key]); });
    }
    if (wanted.isList())
        return std::ranges::equal(wanted.list(), live.list(), isAlreadyApplied);
    return wanted == live || (!wanted.isSet() && !live.isSet());
}

/// How the Helm that will run goes about it.
struct HelmManner {
    /// Helm 4 watches every hook object, and Helm 3 only Jobs and pods.
    bool watchesEveryHook = false;
    /// Then every write is a patch, even of what is new or unchanged.
    bool appliesServerSide = false;

    static HelmManner of(const ReleaseChange &change, const Task &task)
    {
        const Result<Helm> helm = change.chart ? change.chart->helm() : Helm::find(task);
        const bool isHelm4 = helm && helm->version().majorVersion() >= 4;
        const Release &basis =
            change.action == ReleaseChange::Action::Rollback ? change.after : change.before.deployed();
        return {isHelm4, isHelm4 && (change.action == ReleaseChange::Action::Install || basis.isAppliedServerSide)};
    }
};

void needForRecords(RightsReview &review, const ReleaseChange &change)
{
    const ApiPath records = apiPath("v1", "Secret", change.before.target.kubernetesNamespace);
    const bool uninstalls = change.action == ReleaseChange::Action::Uninstall;
    review.need(uninstalls ? QStringList{"update"} : QStringList{"create", "update"}, records);
    if (change.action == ReleaseChange::Action::Rollback)
        review.need({"get"}, records);
    if (uninstalls || change.before.history.size() >= mostRevisionsKept)
        review.need({"get", "delete"}, records);
}

void needForHook(RightsReview &review, const Value &hook, HelmManner manner)
{
    const ApiPath path = apiPath(hook);
    // Whatever its delete policy, a hook is deleted before or after it runs.
    review.need({"create", "get", "delete"}, path);
    if (manner.appliesServerSide)
        review.need({"patch"}, path);
    if (manner.watchesEveryHook || path.kind == u"Job" || path.kind == u"Pod")
        review.need({"list", "watch"}, path);
    review.needToGrant(hook);
}

} // namespace

HelmRequests HelmRequests::of(const ReleaseChange &change)
{
    using enum ReleaseChange::Action;
    const Installation &before = change.before;
    const auto placed = [&](List manifests) {
        for (Value &manifest : manifests)
            manifest = inNamespace(manifest, before.target.kubernetesNamespace);
        return manifests;
    };
    HelmRequests requests{.applied = placed(change.after.manifests)};
    if (change.action == UpdateConfigMaps)
        return requests;
    // An upgrade starts from the last revision that was deployed, the others from the newest.
    const Release &basis =
        change.action == Upgrade || before.history.empty() ? before.deployed() : before.history.back();
    if (change.action != Install)
        requests.released = placed(basis.manifests);
    std::ranges::copy_if(requests.released, std::back_inserter(requests.deleted), [&](const Value &manifest) {
        return sameObjectIn(requests.applied, manifest).isAbsent()
               && manifest["metadata"]["annotations"]["helm.sh/resource-policy"] != "keep";
    });
    const QString event = hookEventOf(change.action);
    for (const Value &hook : placed(change.action == Uninstall ? basis.hooks : change.after.hooks)) {
        const QStringList events = typedItems(hook["metadata"]["annotations"]["helm.sh/hook"].string());
        if (events.contains("pre-" + event) || events.contains("post-" + event))
            requests.hooks.push_back(hook);
    }
    return requests;
}

Value HelmRequests::releasedFormOf(const Value &manifest) const
{
    return sameObjectIn(released, manifest);
}

Result<Verdict> HelmRequests::reviewRights(const KubeClient &kube, const ReleaseChange &change, ClusterObjects &objects,
                                           const Task &task) const
{
    const QString &home = change.before.target.kubernetesNamespace;
    RightsReview review(kube, objects, home, task);
    if (change.action == ReleaseChange::Action::UpdateConfigMaps) {
        for (const Value &manifest : applied)
            review.need({"update"}, apiPath(manifest));
        return review.verdict(Tr::tr("You may change the ConfigMaps."));
    }
    const HelmManner manner = HelmManner::of(change, task);
    const Result<bool> lacksNamespace = change.before.history.empty() ? isNamespaceMissing(kube, home, task) : false;
    if (!lacksNamespace)
        return failure(lacksNamespace.error());
    if (*lacksNamespace)
        review.need({"create"}, apiPath("v1", "Namespace"));
    needForRecords(review, change);
    for (const Value &hook : hooks)
        needForHook(review, hook, manner);
    for (const Value &manifest : applied) {
        const ApiPath path = apiPath(manifest);
        const Value old = releasedFormOf(manifest);
        const Value live = objects.live(path).value_or(old);
        const bool changes = old != manifest || !isAlreadyApplied(manifest, live);
        review.need({"get"}, path);
        if (live.isAbsent())
            review.need({"create"}, path);
        if (manner.appliesServerSide || (changes && live.isSet()))
            review.need({"patch"}, path);
        if (changes)
            review.needToGrant(manifest);
    }
    const bool uninstalls = change.action == ReleaseChange::Action::Uninstall;
    for (const Value &manifest : deleted)
        review.need(uninstalls ? QStringList{"delete"} : QStringList{"get", "delete"}, apiPath(manifest));
    return review.verdict(Tr::tr("You may change everything that the release holds."));
}

} // namespace pw
