#include "cli/TargetOptions.h"

#include "base/Tr.h"
#include "cli/Confirm.h"
#include "cli/Inputs.h"
#include "project/ProjectFileChecks.h"

#include <QRegularExpression>

namespace pw::cli {

Result<Environment> withTargetOptions(const Invocation &call, Environment environment)
{
    if (const std::optional<Finding> slip = slipInTarget(environment); slip && !call.has("context"))
        return failure("project-file", slip->message, Tr::tr("Until it is corrected, the target is not known."),
                       slip->origin);
    Target &target = environment.target;
    for (const auto &[option, member] : {std::pair("context", &Target::context),
                                         {"namespace", &Target::kubernetesNamespace},
                                         {"release", &Target::release},
                                         {"chart", &Target::chart}}) {
        if (const QString value = call.given(option); !value.isEmpty())
            target.*member = value;
    }
    const Result<int> kind =
        call.choice("target", Target::kindNames().mid(1), target.kind == Target::Kind::AksExtension ? 1 : 0);
    if (!kind)
        return failure(kind.error());
    environment.aimAt(static_cast<Target::Kind>(*kind + 1));
    return target.checkNames().map([&] { return environment; });
}

Options targetOptions()
{
    return {{"kubeconfig", Tr::tr("The kubeconfig. KUBECONFIG or ~/.kube/config otherwise."), "FILE"},
            {"context", Tr::tr("The kubeconfig's context. The current one otherwise."), "NAME"},
            {{"n", "namespace"}, Tr::tr("The release's namespace. anyscale-operator otherwise."), "NAME"},
            {"release", Tr::tr("The release's name. anyscale-operator otherwise."), "NAME"},
            {"target", Tr::tr("helm, or aks-extension."), "KIND"},
            {"request-timeout", Tr::tr("How long one request to the cluster may take. 30s otherwise."), "DURATION"}};
}

Result<Environment> readEnvironment(const Invocation &call, const std::optional<PlanFile> &saved)
{
    return readValuesToDeploy(call, saved).and_then([&](Environment environment) {
        if (saved)
            environment.target = saved->target;
        if (saved && environment.name.isEmpty()) {
            environment.name = saved->environment;
            environment.isProtected = saved->isProtected;
        }
        return withTargetOptions(call, environment);
    });
}

Result<Environment> readWithoutValues(const Invocation &call)
{
    return readSettings(call).and_then([&](const Environment &settings) { return withTargetOptions(call, settings); });
}

Result<Target> readTarget(const Invocation &call)
{
    return readWithoutValues(call).map([](const Environment &environment) { return environment.target; });
}

Result<KubeClient> openCluster(const Invocation &call, const Target &target)
{
    return durationOf(call, "request-timeout", std::chrono::seconds(30)).and_then([&](std::chrono::seconds timeout) {
        return KubeClient::open(call.value("kubeconfig"), target.context).map([&](const KubeClient &client) {
            Console::note(Tr::tr("Context %1 (%2)").arg(client.context().name, client.context().server));
            return KubeClient(client.context(), timeout);
        });
    });
}

int withCluster(const Invocation &call, const Result<Target> &target,
                const std::function<int(const KubeClient &, const Target &, const Task &)> &work)
{
    const Result<KubeClient> kube = target.and_then([&](const Target &named) { return openCluster(call, named); });
    if (!kube)
        return call.console.fail(kube.error());
    return withTask([&](const Task &task) { return work(*kube, *target, task); });
}

int inCluster(const Invocation &call, Result<Environment> environment, const ClusterWork &work)
{
    if (!environment)
        return call.console.fail(environment.error());
    return withCluster(call, environment->target, [&](const KubeClient &kube, const Target &, const Task &task) {
        environment->target.context = kube.context().name;
        return work(kube, *environment, task);
    });
}

Result<std::chrono::seconds> durationOf(const Invocation &call, const QString &option, std::chrono::seconds fallback)
{
    static const QRegularExpression duration(R"(\A(?:(\d{1,3})h)?(?:(\d{1,5})m)?(?:(\d{1,6})s?)?\z)");
    const QString text = call.given(option);
    if (text.isEmpty())
        return fallback;
    const QRegularExpressionMatch parts = duration.match(text);
    const int seconds = (parts.captured(1).toInt() * 60 + parts.captured(2).toInt()) * 60 + parts.captured(3).toInt();
    if (seconds > 0)
        return std::chrono::seconds(seconds);
    return failure(usageError(Tr::tr("--%1 needs a duration such as 90s or 5m.").arg(option)));
}

} // namespace pw::cli
