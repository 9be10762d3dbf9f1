#include "cli/ExtensionCommands.h"

#include "base/Tr.h"
#include "cli/AzureOptions.h"
#include "cli/Inputs.h"
#include "operations/azure/ExtensionRelease.h"

namespace pw::cli {
Options extensionOptions()
{
    const Options own{
        {{"aks-cluster", "cluster", "cluster-name"},
         Tr::tr("For the AKS extension: the cluster's ARM ID, or its name."),
         "ID"},
        {"extension-version", Tr::tr("Pin the extension to this version, or auto."), "VERSION"},
        {"release-train", Tr::tr("The extension's release train. stable at first."), "NAME"},
        {"resend",
         Tr::tr("Update the extension although no change can be seen, and clear the secrets that the values lack.")}};
    return own + azureOptions();
}

int deployExtension(const Invocation &call, const Environment &environment, const OperationRun &how)
{
    if (environment.values.layers.empty() && environment.values.flags.empty())
        return call.console.fail(
            usageError(Tr::tr("There are no values to deploy."), Tr::tr("Name a values file with -f FILE.")));
    const ExtensionOptions options{.version = how.saved ? how.saved->chartVersion : call.value("extension-version"),
                                   .releaseTrain = how.saved ? how.saved->target.chart : call.value("release-train"),
                                   .resends = call.has("resend"),
                                   .isStrict = call.has("strict"),
                                   .replacesCloudResource = mayReplaceCloudResource(call, environment)};
    return onAksCluster(call, environment,
                        [&](const ArmClient &arm, const ArmId &, const Environment &aimed, const Task &task) {
                            return how.run(call, ops::deployExtension(arm, options), aimed, task);
                        });
}

int removeExtension(const Invocation &call, const Environment &environment)
{
    return onAksCluster(call, environment,
                        [&](const ArmClient &arm, const ArmId &, const Environment &aimed, const Task &task) {
                            return OperationRun().run(call, ops::removeExtension(arm), aimed, task);
                        });
}

int showExtension(const Invocation &call, const Environment &environment)
{
    return onAksCluster(call, environment,
                        [&](const ArmClient &arm, const ArmId &cluster, const Environment &, const Task &task) {
                            return findExtension(arm, cluster, task)
                                .and_then([&](const std::optional<Extension> &present) -> Result<int> {
                                    const QString status = extensionStatus(present, cluster);
                                    if (!present || ArmClient::isFailure(present->state))
                                        return failure(present ? "azure" : "not-found", status);
                                    return call.console.answer(extensionReply(present, cluster), status + u'\n');
                                });
                        });
}

} // namespace pw::cli
