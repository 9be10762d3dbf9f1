#include "operations/helm/RolloutWatch.h"

#include "base/Tr.h"
#include "operations/helm/PodTrouble.h"

namespace pw {
namespace {

/// The resourceVersion also moves when a controller writes the status.
Value writtenVersionOf(const Value &object)
{
    const Value &metadata = object["metadata"];
    if (metadata["generation"].isAbsent())
        return List{metadata["uid"], metadata["resourceVersion"]};
    return List{metadata["uid"], metadata["generation"], metadata["labels"]};
}

Progress::Stage stageOfHook(const Value &hook)
{
    using enum Progress::Stage;
    const Value &status = hook["status"];
    if (hook["kind"] == "Pod")
        return status["phase"] == "Succeeded" ? Done : status["phase"] == "Failed" ? Failed : Running;
    if (hook["kind"] != "Job")
        return Done;
    for (const Value &condition : status["conditions"].list()) {
        if (condition["status"] == "True" && (condition["type"] == "Complete" || condition["type"] == "Failed"))
            return condition["type"] == "Complete" ? Done : Failed;
    }
    return Running;
}

} // namespace

RolloutWatch::RolloutWatch(const KubeClient &kube, const ReleaseChange &change, const QStringList &planned, Task task)
    : m_kube(kube.context(), std::chrono::seconds(5)), m_task(std::move(task))
{
    const Release &present = change.before.deployed();
    const Release &hooked = change.action == ReleaseChange::Action::Uninstall ? present : change.after;
    const auto watch = [&](const Map &objects, bool isHook) {
        for (const auto &[subject, manifest] : objects)
            m_watched.push_back({subject, inNamespace(manifest, change.before.target.kubernetesNamespace), isHook,
                                 planned.contains(subject)});
    };
    Map objects = objectsBySubject(present.manifests);
    objects.setAll(objectsBySubject(change.after.manifests));
    watch(objectsBySubject(hooked.hooks), true);
    watch(objects, false);
    for (Watched &watched : m_watched) {
        const Result<Value> found = read(watched);
        if (found)
            watched.before = *found;
        else if (found.error().code != u"forbidden")
            break;
    }
}

Result<Value> RolloutWatch::read(const Watched &watched) const
{
    return m_kube.find(apiPath(watched.manifest), m_task);
}

void RolloutWatch::look()
{
    if (!m_pause.hasExpired())
        return;
    lookAtAll();
    m_pause.setRemainingTime(std::chrono::milliseconds(500));
}

bool RolloutWatch::lookAtAll()
{
    for (Watched &watched : m_watched) {
        if (!watched.before || watched.stage.value_or(Progress::Stage::Running) != Progress::Stage::Running)
            continue;
        const Result<Value> now = read(watched);
        if (!now)
            return false;
        if (watched.isHook)
            followHook(watched, *now);
        else
            followObject(watched, *now);
    }
    return true;
}

void RolloutWatch::followObject(Watched &object, const Value &now)
{
    const Value before = object.before.value_or(Value());
    if (writtenVersionOf(before) == writtenVersionOf(now))
        return;
    const QString state = now.isAbsent()      ? Tr::tr("deleted")
                          : before.isAbsent() ? Tr::tr("created")
                                              : Tr::tr("updated");
    report(object, Progress::Stage::Done, state);
}

void RolloutWatch::followHook(Watched &hook, const Value &now)
{
    // A failed one from an earlier try stays until Helm replaces it.
    if (now.isAbsent() || now["metadata"]["uid"] == hook.before.value_or(Value())["metadata"]["uid"])
        return;
    const Progress::Stage stage = stageOfHook(now);
    if (stage == Progress::Stage::Done) {
        report(hook, stage, Tr::tr("done"));
        return;
    }
    const QString trouble =
        (now["kind"] == "Job" ? troubleOfJob(m_kube, now, m_task) : troubleOfPod(m_kube, now, m_task)).join(u'\n');
    if (stage == Progress::Stage::Failed)
        report(hook, stage, Tr::tr("failed"), trouble.isEmpty() ? hook.trouble : trouble);
    else
        report(hook, stage, trouble.isEmpty() ? Tr::tr("running") : Tr::tr("stuck"), trouble);
}

void RolloutWatch::report(Watched &watched, Progress::Stage stage, const QString &state, const QString &trouble)
{
    if (watched.stage != stage || watched.state != state || watched.trouble != trouble)
        m_task.object(watched.subject, stage, state, trouble);
    watched.stage = stage;
    watched.state = state;
    watched.trouble = trouble;
}

void RolloutWatch::finish(bool hasSucceeded)
{
    using enum Progress::Stage;
    m_task = m_task.unstoppable();
    const bool isSeen = lookAtAll();
    const bool hasGoneOn =
        std::ranges::any_of(m_watched, [](const Watched &each) { return !each.isHook && each.stage; });
    for (Watched &watched : m_watched) {
        const bool isOpen = watched.stage == Running || (!watched.stage && watched.isPlanned);
        // Helm deletes a hook as soon as it has ended, often between two looks.
        const bool isPassedHook =
            watched.isHook && hasGoneOn
            && watched.manifest["metadata"]["annotations"]["helm.sh/hook"].string().contains("pre-");
        if (!isOpen)
            continue;
        if (hasSucceeded || isPassedHook)
            report(watched, Done, Tr::tr("done"));
        else if (watched.stage == Running)
            report(watched, Failed, Tr::tr("unfinished"), watched.trouble);
        else if (isSeen && watched.before && !watched.isHook)
            report(watched, NotReached, Tr::tr("not applied"));
    }
}

QString RolloutWatch::hookTrouble() const
{
    for (const Watched &hook : m_watched) {
        if (hook.isHook && hook.stage == Progress::Stage::Failed && !hook.trouble.isEmpty())
            return Tr::tr("The hook %1 did not succeed.").arg(hook.subject) + u'\n' + m_task.masked(hook.trouble);
    }
    return {};
}

} // namespace pw
