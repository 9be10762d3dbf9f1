#pragma once

#include "chart/values/LayerEdit.h"
#include "cli/Confirm.h"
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

/// The resource in FILE, in --resource or in the project. Its fields have passed their rules.
[[nodiscard]] Result<CloudResource> readResource(const Invocation &call);
/// The same with its cloud's ARM ID, which is looked up in Azure unless the options give all of it.
[[nodiscard]] Result<CloudResource> readResourceInCloud(const Invocation &call, const ArmClient &arm, const Task &task);

/// Before anything is changed: checks that the last values file can be edited, and says the sentence with its name.
[[nodiscard]] Result<void> announceValuesEdit(const Invocation &call, const QString &sentence);
/// Edits the last values file, if there is one.
[[nodiscard]] Result<void> editValuesIfAny(const Invocation &call, const std::function<void(LayerEdit &)> &change);

/// What a command answers with: for people, and as JSON.
struct Answer {
    QString text;
    Map json;
};
using AzureWork = std::function<Result<Answer>(const Invocation &, const ArmClient &, const Task &)>;
/// A command that runs the work and prints its answer or its failure. It signs in only if the work asks Azure.
std::function<int(const Invocation &)> inAzure(const AzureWork &work);

} // namespace pw::cli
