#include "cli/AzureOptions.h"

#include "base/Tr.h"
#include "checks/ResourceRules.h"
#include "cli/Inputs.h"
#include "cli/LayerFile.h"
#include "cli/TargetOptions.h"
#include "operations/azure/Directory.h"
#include "operations/azure/ParametersFile.h"
#include "project/replies/Replies.h"

namespace pw::cli {
namespace {

Result<Value> resourceInFile(const QString &path)
{
    return ParametersFile::read(path).and_then([](const ParametersFile &file) -> Result<Value> {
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

Result<Value> resourceInProject(const Invocation &call)
{
    return readSettings(call).and_then([&](const Environment &settings) -> Result<Value> {
        const QString name = call.has("name") ? call.value("name") : settings.cloudResource;
        CloudResources specs = settings.cloudResources;
        std::erase_if(specs, [&](const CloudResource &each) { return !name.isEmpty() && each.name != name; });
        if (specs.size() == 1)
            return requireValid(specs.front().stored()).map([&] { return specs.front().stored(); });
        return failure(usageError(specs.empty() ? Tr::tr("The project has no such cloud resource.")
                                                : Tr::tr("The project has several cloud resources."),
                                  Tr::tr("Choose one with --name.")));
    });
}

} // namespace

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
            {{"resource", "parameters"}, Tr::tr("The ARM parameters file, in place of FILE."), "FILE"},
            {"name", Tr::tr("The resource's name, where there is no parameters file."), "NAME"}};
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

Result<CloudResource> readResource(const Invocation &call)
{
    const QString file = call.operands.value(0, call.value("resource"));
    const QString project = call.given("project");
    if (file.isEmpty() && project.isEmpty())
        return failure(
            usageError(Tr::tr("No cloud resource is named."), Tr::tr("Give its parameters file, or --project.")));
    return (file.isEmpty() ? resourceInProject(call) : resourceInFile(file)).and_then([&](const Value &spec) {
        CloudResource resource = CloudResource::from(spec);
        const QString cloud = call.has("cloud")            ? call.value("cloud")
                              : resource.cloudId.isEmpty() ? resource.cloudName
                                                           : resource.cloudId;
        return namedInAzure(call, cloud, ArmId::cloudType).and_then([&](const ArmId &id) {
            resource.cloudId = id.subscription.isEmpty() || id.group.isEmpty() ? QString() : id.text();
            return resource.checkIsIn(id).map([&] { return resource; });
        });
    });
}

Result<CloudResource> readResourceInCloud(const Invocation &call, const ArmClient &arm, const Task &task)
{
    return readResource(call).and_then([&](const CloudResource &resource) {
        return withCloudId(arm, resource, task, call.value("subscription"), call.value("resource-group"));
    });
}

Result<void> announceValuesEdit(const Invocation &call, const QString &sentence)
{
    return readFiles(call).and_then([&](const Environment &input) -> Result<void> {
        if (input.values.layers.empty())
            return {};
        return checkEditable(input.values).map([&] { Console::note(sentence.arg(input.values.layers.back().name)); });
    });
}

Result<void> editValuesIfAny(const Invocation &call, const std::function<void(LayerEdit &)> &change)
{
    return readFiles(call).and_then([&](const Environment &input) {
        return input.values.layers.empty() ? Result<void>() : editLastLayer(input.values, change);
    });
}

std::function<int(const Invocation &)> inAzure(const AzureWork &work)
{
    return [work](const Invocation &call) {
        return withTask([&](const Task &task) -> int {
            const Result<Answer> answer =
                openAzure(call).and_then([&](const ArmClient &arm) { return work(call, arm, task); });
            return answer ? call.console.answer(answer->json, answer->text.trimmed() + u'\n')
                          : call.console.fail(answer.error());
        });
    };
}

} // namespace pw::cli
