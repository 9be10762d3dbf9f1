#include "operations/helm/ObjectPlan.h"

#include "base/Tree.h"
#include "operations/helm/Conform.h"
#include "operations/helm/Drift.h"
#include "yaml/YamlFile.h"

namespace pw {

namespace {

/// The chart's hook holds the instance types as YAML inside JSON, in an order that varies from render to render.
Value withTextsParsed(const Value &value)
{
    return mapScalars(value, [](const Path &, const Value &scalar) {
        const QString &text = scalar.string();
        if (!text.contains(u'\n') && !text.startsWith(u'{'))
            return scalar;
        const Result<YamlFilePtr> parsed =
            parseYaml(text.toUtf8(), makeSource(Source::Kind::ChartDefault, "hook"), YamlFile::Dialect::Manifests);
        return parsed && (*parsed)->value.isMap() ? withTextsParsed((*parsed)->value) : scalar;
    });
}

List hooksByContent(List hooks)
{
    for (Value &hook : hooks) {
        if (hook["kind"] == "ConfigMap" && hook["data"].isSet())
            hook = withValue(hook, {"data"}, withTextsParsed(hook["data"]));
    }
    return hooks;
}

QString hookEventOf(const ReleaseChange &change)
{
    using enum ReleaseChange::Action;
    switch (change.action) {
    case Install:
        return "-install";
    case Upgrade:
        return "-upgrade";
    case Rollback:
        return "-rollback";
    case Uninstall:
        return "-delete";
    case UpdateConfigMaps:
        break;
    }
    return {};
}

class ObjectPlanner {
public:
    ObjectPlanner(const Installation &before, const Redactor &redactor) : m_before(before), m_redactor(redactor)
    {
        const Map expected = objectsBySubject(before.expected());
        for (const Difference &drift : objectDrift(before, redactor))
            m_drifted.push_back(expected[drift.subject]);
        const OperatorConfig written = writtenConfig(before);
        if (before.hasRun() && written.instanceTypes != before.live.instanceTypes)
            m_drifted.push_back(written.typesMap);
        if (before.hasRun() && written.patches != before.live.patches)
            m_drifted.push_back(written.patchesMap);
    }

    [[nodiscard]] std::optional<Difference> toward(const QString &subject, const Value &wanted) const
    {
        const LiveObjects &objects = m_before.objects;
        const Value released = objects.counterpart(wanted, m_before.expected());
        const Value live = objects.of(wanted);
        const bool hasDrifted = objects.counterpart(wanted, m_drifted).isSet();
        const bool isAsReleased = released.isSet() && !hasDrifted && m_before.attempts().empty();
        if (isAsReleased || objects.isHidden(wanted))
            return objectDifference(subject, released, wanted, m_redactor);

        std::optional<Difference> difference =
            live.isAbsent() ? objectDifference(subject, {}, wanted, m_redactor)
                            : differenceToConform(subject, live, wanted, m_before.versionsOf(wanted), m_redactor);
        // The cluster has it already, and only the release's record changes.
        if (!difference)
            return released.isSet() ? objectDifference(subject, released, wanted, m_redactor) : std::nullopt;
        if (hasDrifted)
            difference->state = live.isAbsent() ? Difference::State::Missing : Difference::State::Edited;
        return difference;
    }

private:
    const Installation &m_before;
    const Redactor &m_redactor;
    List m_drifted;
};

} // namespace

ObjectPlan ObjectPlan::of(const ReleaseChange &change, const Redactor &redactor)
{
    ObjectPlan plan;
    const ObjectPlanner planner(change.before, redactor);
    // Named together, so that namesakes in two namespaces get two subjects.
    List manifests = change.after.manifests;
    std::ranges::copy(unwantedObjects(change), std::back_inserter(manifests));
    for (const auto &[subject, manifest] : objectsBySubject(manifests)) {
        const bool isWanted = change.before.objects.counterpart(manifest, change.after.manifests).isSet();
        const std::optional<Difference> difference =
            isWanted ? planner.toward(subject, manifest) : objectDifference(subject, manifest, {}, redactor);
        if (difference)
            plan.objects.push_back(*difference);
        else
            ++plan.unchanged;
    }
    return plan;
}

Differences hookDifferences(const ReleaseChange &change, const Redactor &redactor)
{
    const QString event = hookEventOf(change);
    const bool uninstalls = change.action == ReleaseChange::Action::Uninstall;
    List hooks = uninstalls ? change.before.history.back().hooks : change.after.hooks;
    std::erase_if(hooks, [&](const Value &hook) {
        return event.isEmpty() || !hook["metadata"]["annotations"]["helm.sh/hook"].string().contains(event);
    });
    Differences differences = manifestDifferences({}, hooksByContent(hooks), redactor);
    for (Difference &difference : differences)
        difference.state = Difference::State::Hook;
    return differences;
}

bool changesHooks(const ReleaseChange &change)
{
    return Value(objectsBySubject(hooksByContent(change.before.deployed().hooks)))
           != Value(objectsBySubject(hooksByContent(change.after.hooks)));
}

List unwantedObjects(const ReleaseChange &change)
{
    const Installation &before = change.before;
    const LiveObjects &objects = before.objects;
    List known = before.hasRun() ? before.deployed().manifests : List();
    for (const Release &attempt : before.attempts())
        std::ranges::copy(attempt.manifests, std::back_inserter(known));
    List unwanted;
    for (const Value &manifest : known) {
        const Value live = objects.of(manifest);
        const Value &marks = live["metadata"]["annotations"];
        const bool isOurs = marks["meta.helm.sh/release-name"] == before.target.release
                            && marks["meta.helm.sh/release-namespace"] == before.target.kubernetesNamespace;
        const bool isReleased = objects.counterpart(manifest, before.expected()).isSet();
        const bool isThere = live.isSet() ? isOurs || isReleased : isReleased && objects.isHidden(manifest);
        if (isThere && marks["helm.sh/resource-policy"] != "keep"
            && objects.counterpart(manifest, change.after.manifests).isAbsent()
            && objects.counterpart(manifest, unwanted).isAbsent())
            unwanted.push_back(manifest);
    }
    return unwanted;
}

} // namespace pw
