#include "operations/azure/ManualCommands.h"

#include "base/Shell.h"
#include "operations/azure/Deployment.h"
#include "operations/azure/Job.h"

namespace pw::manual {
namespace {

QStringList azResource(const char *verb, const ArmId &cloud, const QString &name)
{
    return {"az",
            "resource",
            verb,
            "--ids",
            cloud.text() + "/cloudResources/" + name,
            "--api-version",
            CloudResource::apiVersion};
}

QStringList azDeployment(const char *verb, const ArmId &cloud)
{
    QStringList command{"az", "deployment", "group", verb};
    if (!cloud.subscription.isEmpty())
        command << "--subscription" << cloud.subscription;
    return command << "--resource-group" << cloud.group << "--template-file" << templateFile << "--parameters"
                   << parametersFile;
}

QStringList s3Command(const char *verb, const CloudResource &resource)
{
    const CloudResource sent = resource.normalized();
    QStringList command{"aws", "s3api", verb, "--bucket", sent.bucket.section("://", 1), "--region", sent.bucketRegion};
    // A host of Amazon's own may name the bucket, which aws would then put in front a second time.
    if (!sent.endpoint.isEmpty() && !sent.endpoint.endsWith(".amazonaws.com"))
        command << "--endpoint-url" << sent.endpoint;
    return command;
}

} // namespace

QString line(const QStringList &command)
{
    QStringList words;
    for (const QString &word : command)
        words << shellQuoted(word);
    return words.join(u' ');
}

QString lines(const QList<QStringList> &commands)
{
    QString text;
    for (const QStringList &command : commands)
        text += command.isEmpty() ? QString() : line(command) + u'\n';
    return text;
}

QStringList probe(const ArmId &cloud)
{
    return azResource("show", cloud, "default") << "-o"
                                                << "json";
}

QStringList whatIf(const ArmId &cloud)
{
    return azDeployment("what-if", cloud);
}

QStringList createResource(const ArmId &cloud, const QString &name)
{
    return azDeployment("create", cloud) << "--name" << deploymentName(name) << "--query"
                                         << "properties.outputs";
}

QStringList showResourceId(const ArmId &cloud, const QString &name)
{
    return azResource("show", cloud, name) + QStringList{"--query", "properties.cloudResourceId", "-o", "tsv"};
}

QStringList deleteResource(const ArmId &cloud, const QString &name)
{
    return azResource("delete", cloud, name);
}

QStringList fetchKubeconfig(const ArmId &cluster)
{
    return {"az",          "aks",    "get-credentials", "--subscription", cluster.subscription, "--resource-group",
            cluster.group, "--name", cluster.name};
}

QList<QStringList> installGateway(const GatewaySettings &settings, const QString &manifestsFile)
{
    const QString controllers = GatewaySettings::controllerNamespace;
    const QString gateway = "gateway.gateway.networking.k8s.io/" + settings.name;
    QStringList helm{"helm", "upgrade", "--install", GatewaySettings::release, settings.chart};
    if (!settings.chartVersion.isEmpty())
        helm << "--version" << settings.chartVersion;
    return {
        helm + QStringList{"--namespace", controllers, "--create-namespace"},
        {"kubectl", "wait", "--for=condition=available", "deployment/envoy-gateway", "-n", controllers,
         "--timeout=120s"},
        {"kubectl", "apply", "-f", manifestsFile},
        {"kubectl", "wait", "--for=condition=Programmed", gateway, "-n", settings.kubernetesNamespace,
         "--timeout=600s"},
        {"kubectl", "get", gateway, "-n", settings.kubernetesNamespace, "-o", "jsonpath={.status.addresses[0].value}"}};
}

QStringList readCors(const CloudResource &resource)
{
    const BucketKind kind = bucketKindOf(resource);
    if (kind == BucketKind::Google)
        return {"gcloud", "storage", "buckets", "describe", resource.normalized().bucket, "--format=json"};
    return kind == BucketKind::S3 ? s3Command("get-bucket-cors", resource) + QStringList{"--output", "json"}
                                  : QStringList();
}

QStringList writeCors(const CloudResource &resource, const QString &file)
{
    const BucketKind kind = bucketKindOf(resource);
    if (kind == BucketKind::Google)
        return {"gcloud", "storage", "buckets", "update", resource.normalized().bucket, "--cors-file=" + file};
    return kind == BucketKind::S3
               ? s3Command("put-bucket-cors", resource) + QStringList{"--cors-configuration", "file://" + file}
               : QStringList();
}

QStringList listOperatorPods(const QString &kubernetesNamespace)
{
    return {"kubectl", "get", "pods", "-n", kubernetesNamespace};
}

QStringList anyscale(const CloudResource &resource, const QStringList &arguments)
{
    return QStringList{"env", "ANYSCALE_HOST=" + resource.console(), "anyscale"} + arguments;
}

QStringList anyscaleLogin(const CloudResource &resource)
{
    return anyscale(resource, {"login"});
}

QStringList verifyResource(const CloudResource &resource)
{
    return anyscale(resource, {"cloud", "verify", "-n", resource.cloudForProgram().value_or("CLOUD"),
                               "--cloud-resource-name", resource.name});
}

QStringList verifyFunctionally(const CloudResource &resource)
{
    return verifyResource(resource) + QStringList{"--functional-verify", "workspace"};
}

QStringList submitJob(const CloudResource &resource, const QString &file)
{
    return anyscale(resource, {"job", "submit", "-f", file, "--cloud", resource.cloudForProgram().value_or("CLOUD")});
}

} // namespace pw::manual
