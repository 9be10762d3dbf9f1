#include "base/Tr.h"
#include "cli/AzureOptions.h"
#include "cli/Inputs.h"
#include "cli/ResourceSteps.h"
#include "cli/TargetOptions.h"
#include "operations/access/Access.h"
#include "operations/azure/ImpliedValues.h"
#include "operations/azure/ResourceFile.h"

namespace pw::cli {
namespace {

/// The one that the command line or the project names, whose fields may be incomplete; or else a new one.
Result<CloudResource> resourceToPrepare(const Invocation &call, const Environment &environment)
{
    const Values values = Values::read(environment.values);
    const QString file = call.operands.value(0, call.value("resource"));
    const std::optional<Provider> named = providerInValues(call.value("provider").toLower());
    if (call.has("provider") && !named)
        return failure(usageError(Tr::tr("--%1 needs one of: %2.").arg("provider", "aws, gcp, azure")));
    Result<CloudResource> resource =
        !file.isEmpty()
            ? ResourceFile::read(file).map([](const ResourceFile &read) { return CloudResource::from(read.spec); })
        : !environment.cloudResources.empty()
            ? resourceInProject(call, environment)
            : impliedResource(values, named.value_or(values.provider().value_or(Provider::Generic)));
    if (!resource)
        return resource;
    if (named && named != resource->knownProvider())
        return failure(usageError(Tr::tr("--provider is %1, but the cloud resource's is %2.")
                                      .arg(call.value("provider"), resource->provider)));
    for (const auto &[option, member] : {std::pair("control-plane", &CloudResource::controlPlane),
                                         {"cloud", &CloudResource::cloudName},
                                         {"name", &CloudResource::name}}) {
        if (call.has(option))
            (*resource).*member =
                member == &CloudResource::cloudName ? call.value(option).section(u'/', -1) : call.value(option);
    }
    // An operator that runs already names its identity.
    if (resource->identity.isEmpty() && !resource->isAzure() && values.provider() == resource->knownProvider())
        resource->identity = values.get("global.auth.iamIdentity").string();
    return resource;
}

AccessSpec accessSpecOf(const Invocation &call, const CloudResource &resource, const Environment &environment)
{
    AccessSpec spec = AccessSpec::of(resource, environment);
    if (!call.has("cluster") && !call.has("export") && resource.aksCluster.isEmpty()) {
        if (const Result<KubeClient> kube = KubeClient::open(call.value("kubeconfig"), environment.target.context))
            spec.takeContext(kube->context());
    }
    for (const auto &[option, member] : {std::pair("subscription", &AccessSpec::owner),
                                         {"resource-group", &AccessSpec::group},
                                         {"gcp-project", &AccessSpec::owner},
                                         {"region", &AccessSpec::region},
                                         {"oidc-issuer", &AccessSpec::issuer}}) {
        if (call.has(option))
            spec.*member = call.value(option);
    }
    spec.takeCluster(call.value("cluster"));
    spec.takeBucket(call.value("bucket"));
    spec.takeIdentity(call.value("identity"));
    return spec;
}

Result<int> prepareAnswer(const AzureCall &azure)
{
    const Invocation &call = azure.call;
    const Result<Environment> environment = withTargetOptions(call, azure.environment);
    const Result<CloudResource> resource =
        environment.and_then([&](const Environment &aimed) { return resourceToPrepare(call, aimed); });
    if (!resource)
        return failure(resource.error());
    const AccessSpec spec = accessSpecOf(call, *resource, *environment);
    if (call.has("export")) {
        return call.choice("export", accessFormatNames(), 0)
            .and_then([&](int format) { return exportAccess(spec, static_cast<AccessFormat>(format)); })
            .map([&](const QString &text) {
                return call.console.answer({{"format", call.value("export")}, {"text", text}}, text);
            });
    }
    const auto save = [&](const Outcome &outcome) {
        CloudResource made = withAccess(*resource, outcome.reply);
        made.name = made.name.isEmpty() ? outcome.reply["names"]["cluster"].string() : made.name;
        return call.has("save") ? saveResourceFile(call.value("save"), made) : Result<void>();
    };
    const OperationRun how{.onlyPlans = call.has("check"), .failsWithProposal = true, .keep = save};
    return how.run(call, ops::prepareAccess(spec, azure.arm, call.has("check")), *environment, azure.task);
}

} // namespace

Command prepareCommand(const Options &shared)
{
    const Options own{
        {"provider", Tr::tr("aws, gcp or azure. That of the resource or the values otherwise."), "NAME"},
        {"cluster", Tr::tr("The cluster's name, ARN or ARM ID. The context's otherwise."), "NAME"},
        {"region", Tr::tr("Where the cluster runs."), "REGION"},
        {"gcp-project", Tr::tr("The Google project, if not gcloud's own."), "ID"},
        {"bucket", Tr::tr("The bucket, or on Azure the storage account. A name is proposed otherwise."), "NAME"},
        {"identity", Tr::tr("The role, service account or managed identity. A name is proposed otherwise."), "NAME"},
        {"oidc-issuer", Tr::tr("The cluster's OIDC issuer. It is looked up otherwise."), "URL"},
        {"check", Tr::tr("Change nothing, and fail if anything is missing or differs.")},
        {"export", Tr::tr("Print terraform or a script instead. It needs no sign-in."), "FORMAT"},
        {"save", Tr::tr("Write the cloud resource, with its bucket and identity, to this file."), "FILE"}};
    return {"resource prepare", Tr::tr("Make or check the bucket and the operator's identity."), "[FILE]",
            shared + optionsNamed(targetOptions(), {"kubeconfig", "context", "namespace"}) + own,
            inAzure(prepareAnswer)};
}

} // namespace pw::cli
