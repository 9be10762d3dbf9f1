#include "support/StandInGateway.h"

#include "base/Json.h"
#include "remote/kube/KubeClient.h"

namespace pw::test {
namespace {

QByteArray gatewayDefinition(const QString &group, const QString &version, const QString &kind, const QString &plural,
                             const QString &scope)
{
    return QString(R"(---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: %5.%1
  annotations: {api-approved.kubernetes.io: "unapproved, for tests"}
spec:
  group: %1
  scope: %4
  names: {kind: %3, plural: %5}
  versions:
    - name: %2
      served: true
      storage: true
      subresources: {status: {}}
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
)")
        .arg(group, version, kind, scope, plural)
        .toUtf8();
}

void giveStatus(const KubeClient &kube, const Value &object, const Value &status, const Task &task)
{
    if (!object.isSet() || object["status"].isSet())
        return;
    // KubeClient has no call for a subresource. A failure is tried again in the next round.
    static_cast<void>(sendHttp({"PATCH",
                                kube.context().server + kube.spell(apiPath(object) + "/status", task).value_or("/"),
                                {"Content-Type: application/merge-patch+json",
                                 "Authorization: Bearer " + kube.context().token.toUtf8()},
                                toJson(Map{{"status", status}}).toUtf8(),
                                kube.context().tls},
                               task)
                          .has_value());
}

} // namespace

StandInGateway::StandInGateway(const LabCluster &cluster)
{
    m_folder.write("chart/Chart.yaml", "{apiVersion: v2, name: gateway-stand-in, version: 1.7.0}");
    m_folder.write(
        "chart/crds/all.yaml",
        gatewayDefinition("gateway.networking.k8s.io", "v1", "Gateway", "gateways", "Namespaced")
            + gatewayDefinition("gateway.networking.k8s.io", "v1", "GatewayClass", "gatewayclasses", "Cluster")
            + gatewayDefinition("gateway.envoyproxy.io", "v1alpha1", "EnvoyProxy", "envoyproxies", "Namespaced"));
    m_folder.write("chart/templates/controller.yaml", R"(apiVersion: apps/v1
kind: Deployment
metadata: {name: envoy-gateway}
spec:
  selector: {matchLabels: {app: envoy-gateway}}
  template:
    metadata: {labels: {app: envoy-gateway}}
    spec: {containers: [{name: controller, image: never-pulled}]}
)");
    m_controller =
        std::jthread([kube = KubeClient::open(cluster.kubeconfig(), "lab").value()](const std::stop_token &stop) {
            const Task task(stop, {});
            while (task.pause(std::chrono::milliseconds(100))) {
                giveStatus(kube,
                           kube.find(apiPath("apps/v1", "Deployment", "envoy-gateway-system", "envoy-gateway"), task)
                               .value_or(Value()),
                           yaml("{conditions: [{type: Available, status: 'True'}]}"), task);
                for (const Value &gateway :
                     kube.list(apiPath("gateway.networking.k8s.io/v1", "Gateway"), task).value_or(List()))
                    giveStatus(kube, gateway, yaml("{addresses: [{value: " + address.toUtf8() + "}]}"), task);
            }
        });
}

} // namespace pw::test
