#pragma once

#include "cli/Confirm.h"
#include "cli/OperationRun.h"
#include "cloud/CloudResource.h"
#include "remote/azure/ArmClient.h"

namespace pw::cli {

/// --arm-endpoint, the ways to sign in, --subscription and --resource-group.
Options azureOptions();
/// --cloud, and the options that name a resource without a FILE operand.
Options resourceOptions();

[[nodiscard]] Result<ArmClient> openAzure(const Invocation &call);
/// An ARM ID as it is, or a name with whatever --subscription and --resource-group add to it.
[[nodiscard]] Result<ArmId> namedInAzure(const Invocation &call, const QString &idOrName, const char *type);

/// The one that --name or the environment names, or the only one. Its fields may be incomplete.
[[nodiscard]] Result<CloudResource> resourceInProject(const Invocation &call, const Environment &environment);
/// The resource in FILE, in --resource or in the project. Its fields have passed their rules.
[[nodiscard]] Result<CloudResource> readResource(const Invocation &call, const Environment &environment);

/// Runs work that gives an exit status, and reports its failure. It signs in only if the work asks Azure.
int withAzure(const Invocation &call, const std::function<Result<int>(const ArmClient &, const Task &)> &work);

using AksWork = std::function<Result<int>(const ArmClient &, const ArmId &, const Environment &, const Task &)>;

/// The same on the cluster of --aks-cluster or of the target. The work's environment has its whole ARM ID.
int onAksCluster(const Invocation &call, Environment environment, const AksWork &work);

/// What a command about a cloud resource works with.
struct AzureCall {
    const Invocation &call;
    const Environment &environment;
    const ArmClient &arm;
    const Task &task;

    /// readResource() with its cloud's ARM ID, which is looked up in Azure unless the options give all of it.
    [[nodiscard]] Result<CloudResource> resourceInCloud() const;
    [[nodiscard]] int run(const OperationPtr &operation, const OperationRun &how = {}) const
    {
        return how.run(call, operation, environment, task);
    }
};

/// A command that reads the environment, and then does the same as withAzure().
std::function<int(const Invocation &)> inAzure(const std::function<Result<int>(const AzureCall &)> &work);

} // namespace pw::cli
