#include "remote/helm/Helm.h"

#include "base/Tr.h"
#include "project/Files.h"

#include <QRegularExpression>

namespace pw {

Result<Helm> Helm::find(const Task &task)
{
    Helm helm;
    helm.m_program = qEnvironmentVariable("PODWRIGHT_HELM", "helm");
    const Result<QByteArray> output = outputOf(helm.call({"version", "--short"}), task);
    if (task.isStopped())
        return failure(cancelled());
    static const QRegularExpression number(R"(v(\d+\.\d+(\.\d+)?))");
    helm.m_version = QVersionNumber::fromString(number.match(QString::fromUtf8(output.value_or(""))).captured(1));
    if (helm.m_version.majorVersion() >= 3)
        return helm;
    return failure("no-helm", output ? Tr::tr("%1 is not Helm 3 or 4.").arg(helm.m_program) : output.error().message,
                   Tr::tr("Install Helm 3 or 4 and put it in PATH, or name it in PODWRIGHT_HELM."));
}

ProgramCall Helm::call(const QStringList &arguments) const
{
    ProgramCall call{m_program, arguments};
    // Debug output holds the values and the manifests, secrets included.
    call.environment.insert("HELM_DEBUG", {});
    return call;
}

ProgramCall Helm::call(const KubeContext &context, const QString &kubernetesNamespace,
                       const QStringList &arguments) const
{
    ProgramCall inCluster = call(arguments);
    inCluster.arguments << "--namespace=" + kubernetesNamespace;
    if (context.serviceAccount.isEmpty())
        inCluster.arguments << "--kube-context=" + context.name;
    if (!context.kubeconfig.isEmpty())
        inCluster.arguments << "--kubeconfig=" + context.kubeconfig;
    // These would send Helm to another cluster than the one that the plan was made for, or as someone else.
    for (const char *name : {"HELM_KUBEAPISERVER", "HELM_KUBETOKEN", "HELM_KUBECAFILE", "HELM_KUBEASUSER",
                             "HELM_KUBEASGROUPS", "HELM_KUBEINSECURE_SKIP_TLS_VERIFY", "HELM_KUBETLS_SERVER_NAME"})
        inCluster.environment.insert(name, {});
    if (!context.serviceAccount.isEmpty()) {
        inCluster.environment.insert("HELM_KUBEAPISERVER", context.server);
        inCluster.environment.insert("HELM_KUBECAFILE", context.serviceAccount + "/ca.crt");
        inCluster.environment.insert("HELM_KUBETOKEN", readBytes(context.tokenFile).value_or("").trimmed());
    }
    inCluster.timeout = std::chrono::minutes(10);
    inCluster.isLogged = true;
    return inCluster;
}

} // namespace pw
