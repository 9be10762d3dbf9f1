#include "operations/setup/SetupTools.h"

#include "base/Tr.h"
#include "remote/Process.h"
#include "remote/kube/KubeConfig.h"

#include <QDir>

namespace pw {
namespace {

/// Told from the file that a sign-in leaves, which is not opened.
QString missingSignIn(const QString &program)
{
    struct Trace {
        const char *program;
        const char *variable;
        const char *file;
        const char *command;
    };
    constexpr std::array traces{
        Trace{"az", "AZURE_CONFIG_DIR", ".azure/azureProfile.json", "az login"},
        Trace{"aws", "AWS_ACCESS_KEY_ID", ".aws/config", "aws configure"},
        Trace{"gcloud", "CLOUDSDK_CONFIG", ".config/gcloud/credentials.db", "gcloud auth login"},
        Trace{"anyscale", "ANYSCALE_CLI_TOKEN", ".anyscale/credentials.json", "anyscale login"}};
    const auto *trace = std::ranges::find_if(traces, [&](const Trace &each) { return program == each.program; });
    const bool isMissing =
        trace != traces.end() && !qEnvironmentVariableIsSet(trace->variable) && !QDir::home().exists(trace->file);
    return isMissing ? trace->command : QString();
}

} // namespace

std::vector<SetupTool> findSetupTools(const Setup &setup, const QString &kubeconfig)
{
    const std::optional<Provider> provider = setup.resource.knownProvider();
    const bool creates = setup.source == Setup::Source::Create;
    const bool prepares = setup.mayMakeAccess();
    const int contexts = static_cast<int>(KubeConfig::read(kubeconfig).value_or(KubeConfig()).contextNames().size());
    const QString credentials = provider == Provider::Aws   ? "aws eks update-kubeconfig --name CLUSTER"
                                : provider == Provider::Gcp ? "gcloud container clusters get-credentials CLUSTER"
                                                            : "az aks get-credentials -g GROUP -n CLUSTER";
    const QString installFrom = Tr::tr("Install it from %1");
    std::vector<SetupTool> tools{
        {"kubeconfig", contexts > 0 ? Tr::tr("%n context(s)", nullptr, contexts) : QString(), !setup.isOffline,
         Tr::tr("Reading the cluster, and deploying"),
         provider == Provider::Generic ? Tr::tr("Ask the cluster's administrator.") : credentials},
        {"helm", findProgram(qEnvironmentVariable("PODWRIGHT_HELM", "helm")), !setup.isOffline,
         Tr::tr("Installing the operator and the gateway"), installFrom.arg("helm.sh/docs/intro/install")},
        {"az", findProgram("az"), creates && !setup.isOffline, Tr::tr("The easiest sign-in to Azure"),
         installFrom.arg("aka.ms/azcli")},
        {"aws", findProgram("aws"), prepares && provider == Provider::Aws, Tr::tr("The bucket and the role on EKS"),
         installFrom.arg("aws.amazon.com/cli")},
        {"gcloud", findProgram("gcloud"), prepares && provider == Provider::Gcp,
         Tr::tr("The bucket and the account on GKE"), installFrom.arg("cloud.google.com/sdk")},
        {"anyscale", findProgram("anyscale"), setup.source == Setup::Source::Register,
         Tr::tr("Registering, verifying, the first job"), "pip install anyscale"},
        {"kubectl", findProgram("kubectl"), setup.isOffline, Tr::tr("Verifying, and the exported script"),
         installFrom.arg("kubernetes.io/docs/tasks/tools")}};
    for (SetupTool &tool : tools)
        tool.signInCommand = tool.location.isEmpty() ? QString() : missingSignIn(tool.name);
    return tools;
}

} // namespace pw
