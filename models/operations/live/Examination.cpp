#include "operations/live/Examination.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "operations/helm/Installation.h"

namespace pw {

Result<Examination> Examination::of(const KubeClient &kube, const Environment &environment, const Task &task)
{
    const AnalysisPtr own = std::make_shared<Analysis>(environment.values);
    if (!own->values().errors.empty())
        return failure(own->values().errors.front());
    task.step(Tr::tr("Reading the operator…"));
    const Result<OperatorState> state = OperatorState::read(kube, environment.target, own->values().user, task);
    if (!state)
        return failure(state.error());
    const Result<ClusterContents> contents = ClusterContents::read(kube, state->namespaces, task);
    if (!contents)
        return failure(contents.error());

    Examination found{kube, *state, *contents, std::nullopt, own, own, environment.cloudResources};
    if (state->installation && state->installation->exists())
        found.deployed = analysisOf(state->installation->deployed(), state->installation->live);
    if (own->values().user.size() == 0)
        found.wanted = found.deployed;
    const Result<List> pods =
        kube.list(apiPath("v1", "Pod", found.operatorNamespace()) + unendedPodsQuery, task, [&](const Value &pod) {
            const bool isOwn = state->isOwnPod(found.operatorNamespace(), pod["metadata"]["labels"]);
            return isOwn ? withValue(pod, {"metadata", "managedFields"}, {}) : Value();
        });
    if (!pods && pods.error().code != u"forbidden")
        return failure(pods.error());
    if (pods)
        found.pods = *pods;
    return found;
}

List Examination::runningPods() const
{
    List running = pods.value_or(List());
    std::erase_if(running, [](const Value &pod) {
        return pod["status"]["phase"] != "Running" || pod["metadata"]["deletionTimestamp"].isSet();
    });
    return running;
}

Result<QString> Examination::askPod(const Value &pod, const QString &path, const Task &task) const
{
    return kube.text(apiPath(pod) + ":2113/proxy" + path, task);
}

} // namespace pw
