#include "base/Tr.h"
#include "cli/AzureOptions.h"
#include "cli/Confirm.h"
#include "cli/Inputs.h"
#include "cli/TargetOptions.h"
#include "operations/setup/SetupAnswers.h"
#include "operations/setup/SetupRun.h"

namespace pw::cli {
namespace {

Result<int> setUpFromAnswers(const Invocation &call, const ArmClient &arm, const Task &task)
{
    if (!call.has("answers"))
        return failure(
            usageError(Tr::tr("setup needs --answers FILE."), Tr::tr("The guided set-up in the window can save one.")));
    const Result<SetupAnswers> answers = SetupAnswers::read(call.value("answers"));
    if (!answers)
        return failure(answers.error());
    const Result<KubeClient> kube = answers->isOffline()
                                        ? failure("usage", Tr::tr("Offline, the folder can only be exported."))
                                        : openCluster(call, {.context = answers->context()});
    std::optional<ClusterFacts> facts;
    if (!answers->isOffline()) {
        const Result<ClusterFacts> examined =
            kube.and_then([&](const KubeClient &client) { return ClusterFacts::examine(client, task); });
        if (!examined)
            return failure(examined.error());
        facts = *examined;
    }
    return answers->completed(facts, arm, task).map([&](const StoredSetup &all) {
        const OperationRun how{.onlyPlans = call.has("plan-only")};
        return how.run(call, ops::runSetup({all.setup, all.input, kube, arm}, call.has("export-only")), all.input,
                       task);
    });
}

} // namespace

Commands setupCommands()
{
    const Options own{{"answers", Tr::tr("The answers, as YAML. What they leave open is found or proposed."), "FILE"},
                      {"plan-only", Tr::tr("Show what would be done, and change nothing.")},
                      {"export-only", Tr::tr("Write the project and its scripts, and deploy nothing.")},
                      yesOption()};
    return {{"setup",
             Tr::tr("Run the guided set-up without a window."),
             {},
             own + optionsNamed(targetOptions(), {"kubeconfig", "request-timeout"})
                 + optionsNamed(azureOptions(), {"arm-endpoint", "auth", "tenant", "client-id", "login-endpoint"}),
             [](const Invocation &call) {
                 return withAzure(
                     call, [&](const ArmClient &arm, const Task &task) { return setUpFromAnswers(call, arm, task); });
             }}};
}

} // namespace pw::cli
