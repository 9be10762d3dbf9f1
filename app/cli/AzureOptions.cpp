#include "cli/AzureOptions.h"

#include "base/Tr.h"
#include "checks/ResourceRules.h"
#include "cli/Inputs.h"
#include "cli/TargetOptions.h"
#include "operations/azure/Directory.h"
#include "operations/azure/ResourceFile.h"
#include "project/replies/Replies.h"

namespace pw::cli {
namespace {

Result<Value> resourceInFile(const QString &path)
{
    return ResourceFile::read(path).and_then([](const ResourceFile &file) -> Result<Value> {
        for (const Finding &finding : file.check()) {
            // The bucket's region is filled in on the way.
            if (finding.rule == u"resource-bucket-region")
                continue;
            if (finding.severity == Severity::Error)
                return failure("invalid-resource", finding.message, {}, finding.origin);
            if (finding.severity == Severity::Warning)
                Console::note(findingLine(finding));
        }
        return file.spec;
    });
}

} // namespace

Result<CloudResource> resourceInProject(const Invocation &call, const Environment &environment)
{
    const QString name = call.has("name") ? call.value("name") : environment.cloudResource;
    CloudResources resources = environment.cloudResources;
    std::erase_if(resources, [&](const CloudResource &each) { return !name.isEmpty() && each.name != name; });
    if (resources.size() == 1)
        return resources.front();
    return failure(usageError(resources.empty() ? Tr::tr("The project has no such cloud resource.")
                                                : Tr::tr("The project has several cloud resources."),
                              Tr::tr("Choose one with --name.")));
}

Options azureOptions()
{
    return {
        {"arm-endpoint", Tr::tr("Azure Resource Manager's address, if not the public cloud's."), "URL"},
        {"auth", Tr::tr("az, device-code or service-principal. The secret comes from AZURE_CLIENT_SECRET."), "METHOD"},
        {"tenant", Tr::tr("The tenant to sign in to. AZURE_TENANT_ID otherwise."), "ID"},
        {"client-id", Tr::tr("The app to sign in as. AZURE_CLIENT_ID otherwise."), "ID"},
        {"login-endpoint", Tr::tr("Microsoft Entra's address. AZURE_AUTHORITY_HOST otherwise."), "URL"},
        {"subscription", Tr::tr("Look only in this subscription."), "ID"},
        {{"g", "resource-group"}, Tr::tr("Look only in this resource group."), "NAME"}};
}

Options resourceOptions()
{
    return {{{"cloud", "cloud-id"}, Tr::tr("The Anyscale cloud's ARM ID, or its name."), "ID"},
            {{"resource", "parameters"},
             Tr::tr("The cloud resource file or the ARM parameters, in place of FILE."),
             "FILE"},
            {"name", Tr::tr("The resource's name, where there is no file."), "NAME"},
            {"control-plane", Tr::tr("The console's address, if it is not the one that the file implies."), "URL"}};
}

Result<ArmClient> openAzure(const Invocation &call)
{
    const auto given = [&](const char *option, const char *variable) {
        return call.has(option) ? call.value(option) : qEnvironmentVariable(variable);
    };
    SignIn signIn{.loginEndpoint = given("login-endpoint", "AZURE_AUTHORITY_HOST"),
                  .tenant = given("tenant", "AZURE_TENANT_ID"),
                  .clientId = given("client-id", "AZURE_CLIENT_ID"),
                  .secret = qEnvironmentVariable("AZURE_CLIENT_SECRET")};
    if (call.has("arm-endpoint"))
        signIn.armEndpoint = call.value("arm-endpoint");
    const bool hasPrincipal = !signIn.tenant.isEmpty() && !signIn.clientId.isEmpty() && !signIn.secret.isEmpty();
    const Result<int> method = call.choice("auth", {"az", "device-code", "service-principal"}, hasPrincipal ? 2 : 0);
    return method
        .and_then([&](int index) {
            signIn.method = static_cast<SignIn::Method>(index);
            return durationOf(call, "timeout", std::chrono::hours(1));
        })
        .and_then([&](std::chrono::seconds patience) { return ArmClient::open(signIn, patience); });
}

Result<ArmId> namedInAzure(const Invocation &call, const QString &idOrName, const char *type)
{
    if (idOrName.contains(u'/'))
        return ArmId::parse(idOrName, type);
    return ArmId{call.value("subscription"), call.value("resource-group"), type, idOrName};
}

Result<CloudResource> readResource(const Invocation &call, const Environment &environment)
{
    const QString file = call.operands.value(0, call.value("resource"));
    if (file.isEmpty() && !call.has("project"))
        return failure(usageError(Tr::tr("No cloud resource is named."), Tr::tr("Give its file, or --project.")));
    const auto validated = [](const CloudResource &held) {
        return requireValid(held.stored()).map([&] { return held.stored(); });
    };
    return (file.isEmpty() ? resourceInProject(call, environment).and_then(validated) : resourceInFile(file))
        .and_then([&](const Value &spec) -> Result<CloudResource> {
            CloudResource resource = CloudResource::from(spec);
            if (call.has("control-plane"))
                resource.controlPlane = call.value("control-plane");
            if (!resource.isInArm())
                return call.has("cloud") ? resource.with(&CloudResource::cloudName, call.value("cloud")) : resource;
            const QString cloud = call.has("cloud")            ? call.value("cloud")
                                  : resource.cloudId.isEmpty() ? resource.cloudName
                                                               : resource.cloudId;
            return namedInAzure(call, cloud, ArmId::cloudType).and_then([&](const ArmId &id) {
                resource.cloudId = id.subscription.isEmpty() || id.group.isEmpty() ? QString() : id.text();
                return resource.checkIsIn(id).map([&] { return resource; });
            });
        });
}

Result<CloudResource> AzureCall::resourceInCloud() const
{
    return readResource(call, environment).and_then([this](const CloudResource &resource) {
        return withCloudId(arm, resource, task, call.value("subscription"), call.value("resource-group"));
    });
}

int withAzure(const Invocation &call, const std::function<Result<int>(const ArmClient &, const Task &)> &work)
{
    return withTask([&](const Task &task) {
        const Result<int> status = openAzure(call).and_then([&](const ArmClient &arm) { return work(arm, task); });
        return status ? *status : call.console.fail(status.error());
    });
}

int onAksCluster(const Invocation &call, Environment environment, const AksWork &work)
{
    return withAzure(call, [&](const ArmClient &arm, const Task &task) -> Result<int> {
        const QString named = call.has("aks-cluster") ? call.value("aks-cluster") : environment.target.aksCluster;
        if (named.isEmpty())
            return failure(usageError(Tr::tr("No AKS cluster is named."),
                                      Tr::tr("Give its ARM ID or its name with --aks-cluster.")));
        return namedInAzure(call, named, ArmId::clusterType)
            .and_then([&](const ArmId &wanted) { return locate(arm, wanted, task); })
            .and_then([&](const ArmId &cluster) {
                environment.target.aksCluster = cluster.text();
                return work(arm, cluster, environment, task);
            });
    });
}

std::function<int(const Invocation &)> inAzure(const std::function<Result<int>(const AzureCall &)> &work)
{
    return [work](const Invocation &call) {
        return withAzure(call, [&](const ArmClient &arm, const Task &task) {
            return readFiles(call).and_then([&](const Environment &environment) {
                return work({call, environment, arm, task});
            });
        });
    };
}

} // namespace pw::cli
