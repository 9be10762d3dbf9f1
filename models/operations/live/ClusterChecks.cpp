#include "operations/live/ClusterChecks.h"

#include "base/Tr.h"
#include "operations/azure/Gateway.h"
#include "operations/helm/Installation.h"
#include "scheduling/machines/MachineSizes.h"

namespace pw {
namespace {

Verdict gatewayVerdict(const Examination &examination, const Task &task)
{
    using enum Verdict::Status;
    const Values &values = examination.deployed->values();
    const QString name = values.get("networking.gateway.name").display();
    const Value &space = values.get("networking.gateway.namespace");
    const ApiPath path = apiPath(values.get("networking.gateway.apiVersion").display(), "Gateway",
                                 space.isSet() ? space.display() : examination.operatorNamespace(), name);
    if (name.isEmpty())
        return {"gateway", Failed, Tr::tr("The values turn the gateway on, but name none.")};
    const QString subject = path.kubernetesNamespace + u'/' + name;
    const Result<Value> gateway = examination.kube.find(path, task);
    if (!gateway)
        return {"gateway", Unknown, gateway.error().message};
    if (gateway->isAbsent())
        return {"gateway", Failed, Tr::tr("The cluster has no gateway %1.").arg(subject)};
    const QString address = gatewayAddress(*gateway);
    if (address.isEmpty() && path.apiVersion.contains("istio"))
        return {"gateway", Unknown, Tr::tr("The gateway %1 exists. Istio's gateways tell no address.").arg(subject)};
    if (address.isEmpty())
        return {"gateway", Failed,
                Tr::tr("The gateway %1 has no address. Check its controller and its load balancer.").arg(subject)};

    QStringList doubts;
    QStringList named{values.get("networking.gateway.ip").display(),
                      values.get("networking.gateway.hostname").display()};
    named.removeAll(QString());
    if (!named.isEmpty() && !named.contains(address, Qt::CaseInsensitive))
        doubts << Tr::tr("The values name %1, which must lead there.").arg(named.first());
    // Only Azure's control plane prescribes the listeners.
    if (values.get("global.controlPlaneURL").string() == azureControlPlane) {
        for (const Finding &finding :
             checkGatewayListeners(*gateway, {.resourceId = values.get("global.cloudDeploymentId").display()}))
            doubts << finding.message;
    }
    const QString found = Tr::tr("The gateway %1 has the address %2.").arg(subject, address);
    return {"gateway", doubts.isEmpty() ? Ok : Warning, (QStringList{found} + doubts).join(u' ')};
}

QStringList balancerAddressesOf(const List &objects)
{
    QStringList addresses;
    for (const Value &object : objects) {
        for (const Value &entry : object["status"]["loadBalancer"]["ingress"].list())
            addresses << entry["hostname"].string() << entry["ip"].string();
    }
    addresses.removeAll(QString());
    addresses.removeDuplicates();
    return addresses;
}

/// For a cluster in which nothing has an address to show yet.
Verdict ingressClassVerdict(const Examination &examination, const Task &task)
{
    using enum Verdict::Status;
    const Result<List> classes = examination.kube.list(apiPath("networking.k8s.io/v1", "IngressClass"), task);
    const QString wanted = examination.deployed->values().get("networking.ingress.classNameOverride").display();
    const auto isWanted = [&](const Value &each) { return each["metadata"]["name"].string() == wanted; };
    if (classes && classes->empty())
        return {"ingress", Warning,
                Tr::tr("The cluster has no ingress class. Install an ingress controller, or use a gateway.")};
    if (classes && !wanted.isEmpty() && std::ranges::none_of(*classes, isWanted))
        return {"ingress", Warning, Tr::tr("The cluster has no ingress class %1.").arg(wanted)};
    return {"ingress", Unknown,
            Tr::tr("There is no ingress yet, so its address is unknown. Start a workload, and ask again.")};
}

Verdict ingressVerdict(const Examination &examination, const Task &task)
{
    using enum Verdict::Status;
    const QString &space = examination.operatorNamespace();
    const Result<List> ingresses = examination.kube.list(apiPath("networking.k8s.io/v1", "Ingress", space), task);
    if (!ingresses)
        return {"ingress", Unknown, ingresses.error().message};
    List carriers =
        examination.kube
            .list(apiPath("v1", "Service") + "?labelSelector=app.kubernetes.io%2Fname%3Dingress-nginx", task)
            .value_or(List());
    std::erase_if(carriers, [](const Value &service) { return service["spec"]["type"] != "LoadBalancer"; });
    // A controller that has an address may not be the one that serves these ingresses.
    if (!ingresses->empty())
        carriers = *ingresses;
    if (carriers.empty())
        return ingressClassVerdict(examination, task);

    const QStringList addresses = balancerAddressesOf(carriers);
    const QString named = examination.deployed->values().get("networking.ingress.address").display();
    if (addresses.isEmpty())
        return {"ingress", named.isEmpty() ? Failed : Warning,
                Tr::tr("%1 has no address. Check the ingress controller and its load balancer.")
                    .arg(objectName(carriers.front()))};
    const QString found = Tr::tr("The ingress address is %1.").arg(addresses.join(", "));
    if (!named.isEmpty() && !addresses.contains(named, Qt::CaseInsensitive))
        return {"ingress", Warning, found + u' ' + Tr::tr("The values name %1, which must lead there.").arg(named)};
    return {"ingress", Ok, found};
}

bool isBuiltWithGpus(const Node &node)
{
    const MachineSize *size = MachineSize::find(node.labels[sizeLabel].display());
    const auto labels = {"nvidia.com/gpu.product", "cloud.google.com/gke-accelerator",
                         "kubernetes.azure.com/accelerator"};
    return (size != nullptr && size->gpus > 0)
           || std::ranges::any_of(labels, [&](const char *label) { return node.labels[label].isSet(); });
}

/// Also as MIG slices or shares, which have names of their own.
bool offersGpus(const Node &node)
{
    return std::ranges::any_of(node.allocatable.keys(), [&](const QString &name) {
        return (name.contains("gpu") || name.startsWith("nvidia.com/")) && !node.allocatable[name].isZero();
    });
}

} // namespace

Verdict webhookVerdict(const Examination &examination, const Task &task)
{
    using enum Verdict::Status;
    const QString kind = "ValidatingWebhookConfiguration";
    const QString &space = examination.operatorNamespace();
    const std::shared_ptr<const Installation> &installation = examination.operatorState.installation;
    const bool knowsRelease = installation && installation->hasRun();
    const List expected = knowsRelease ? installation->expected() : List();
    const auto manifest = std::ranges::find(expected, kind, [](const Value &each) { return each["kind"].string(); });
    if (knowsRelease && manifest == expected.end())
        return {"webhook", Ok, Tr::tr("The release has no webhook.")};
    const QString name = knowsRelease ? (*manifest)["metadata"]["name"].string() : operatorName + u'-' + space;
    const Result<Value> webhook =
        examination.kube.find(apiPath("admissionregistration.k8s.io/v1", kind, {}, name), task);
    if (!webhook)
        return {"webhook", Unknown, webhook.error().message};
    if (webhook->isAbsent())
        return {"webhook", knowsRelease ? Warning : Unknown,
                Tr::tr("The cluster has no webhook %1, so Anyscale does not check the instance types.").arg(name)};

    const Result<KubeClient::Admitted> admitted =
        examination.kube.get(apiPath("v1", "ConfigMap", space, "instance-types"), task)
            .and_then([&](const Value &live) {
                const Map metadata{
                    {"name", "podwright-doctor"}, {"namespace", space}, {"labels", live["metadata"]["labels"]}};
                return examination.kube.dryRun(live.map().with("metadata", metadata), task);
            });
    if (admitted)
        return {"webhook", Ok, Tr::tr("The webhook admits a dry run of the live instance types.")};
    const QString &said = admitted.error().message;
    if (said.contains("failed calling webhook") || said.contains("admission webhook"))
        return {"webhook", Failed, said + u' ' + Tr::tr("No change of the instance types can be deployed.")};
    return {"webhook", Unknown, Tr::tr("The webhook exists, but could not be tried.") + u' ' + said};
}

Verdict addressVerdict(const Examination &examination, const Task &task)
{
    const bool usesGateway = examination.deployed->values().get("networking.gateway.enabled").isSet();
    return usesGateway ? gatewayVerdict(examination, task) : ingressVerdict(examination, task);
}

Verdict devicePluginVerdict(const Examination &examination)
{
    using enum Verdict::Status;
    const QString check = "device-plugins";
    if (!examination.contents.seesNodes)
        return {check, Unknown, Tr::tr("You may not list the nodes, so their GPUs are hidden.")};
    constexpr int driverSeconds = 10 * 60;
    int offering = 0;
    QStringList lacking;
    bool hasHadTime = false;
    for (const WatchedNodePtr &watched : examination.contents.nodes) {
        if (offersGpus(watched->node)) {
            ++offering;
        } else if (watched->isReady && isBuiltWithGpus(watched->node)) {
            lacking << watched->node.name;
            hasHadTime = hasHadTime || watched->created.secsTo(QDateTime::currentDateTimeUtc()) > driverSeconds;
        }
    }
    if (!lacking.isEmpty()) {
        const QString fault =
            Tr::tr("%n GPU node(s) offer no GPU, such as %1.", nullptr, static_cast<int>(lacking.size()))
                .arg(lacking.first());
        return hasHadTime
                   ? Verdict{check, Failed,
                             fault + u' ' + Tr::tr("Install the device plugin, and let it tolerate the nodes' taints.")}
                   : Verdict{check, Warning,
                             fault + u' ' + Tr::tr("They are new, so the driver may still be starting.")};
    }
    if (offering > 0)
        return {check, Ok, Tr::tr("%n node(s) offer GPUs.", nullptr, offering)};
    const auto needsGpus = [](const InstanceType &type) { return type.resources()["GPU"].isSet(); };
    if (std::ranges::any_of(examination.deployed->instanceTypes(), needsGpus))
        return {check, Unknown, Tr::tr("No GPU node runs now, so the device plugin cannot be judged.")};
    return {check, Ok, Tr::tr("No instance type needs a GPU.")};
}

} // namespace pw
