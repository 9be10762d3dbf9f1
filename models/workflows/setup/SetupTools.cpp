#include "workflows/setup/SetupTools.h"

#include "base/Tr.h"
#include "remote/Process.h"
#include "remote/kube/KubeConfig.h"

namespace pw {

std::vector<SetupTool> findSetupTools(const Setup &setup, const QString &kubeconfig)
{
    const QString &provider = setup.resource.provider;
    const bool creates = setup.source == Setup::Source::Create;
    const int contexts = static_cast<int>(KubeConfig::read(kubeconfig).value_or(KubeConfig()).contextNames().size());
    const QString credentials = provider == u"AWS"   ? "aws eks update-kubeconfig --name CLUSTER"
                                : provider == u"GCP" ? "gcloud container clusters get-credentials CLUSTER"
                                                     : "az aks get-credentials -g GROUP -n CLUSTER";
    const QString installFrom = Tr::tr("Install it from %1");
    return {{"kubeconfig", contexts > 0 ? Tr::tr("%n context(s)", nullptr, contexts) : QString(), !setup.isOffline,
             Tr::tr("Reading the cluster, and deploying"),
             provider == u"Generic" ? Tr::tr("Ask the cluster's administrator.") : credentials},
            {"helm", findProgram(qEnvironmentVariable("PODWRIGHT_HELM", "helm")), !setup.isOffline,
             Tr::tr("Installing the operator and the gateway"), installFrom.arg("helm.sh/docs/intro/install")},
            {"az", findProgram("az"), creates && !setup.isOffline, Tr::tr("The easiest sign-in to Azure"),
             installFrom.arg("aka.ms/azcli")},
            {"aws", findProgram("aws"), creates && provider == u"AWS", Tr::tr("CORS rules of an S3 bucket"),
             installFrom.arg("aws.amazon.com/cli")},
            {"gcloud", findProgram("gcloud"), creates && provider == u"GCP", Tr::tr("CORS rules of a Google bucket"),
             installFrom.arg("cloud.google.com/sdk")},
            {"anyscale", findProgram("anyscale"), false, Tr::tr("Verifying, and submitting the first job"),
             "pip install anyscale"},
            {"kubectl", findProgram("kubectl"), setup.isOffline, Tr::tr("The exported script"),
             installFrom.arg("kubernetes.io/docs/tasks/tools")}};
}

} // namespace pw
