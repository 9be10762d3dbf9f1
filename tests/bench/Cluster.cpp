#include "bench/Bench.h"

#include "base/Json.h"
#include "remote/kube/KubeClient.h"
#include "remote/kube/KubeLogin.h"
#include "support/LabCluster.h"
#include "support/LargeCluster.h"

#include <thread>

namespace pw::bench {
namespace {

/// The server drops a new pod's status, so it is reported apart, as a kubelet does.
void createWithStatus(const KubeClient &kube, const Value &object)
{
    if (const Result<Value> created = kube.create(object, {}); !created)
        qFatal("%s", qPrintable(created.error().text()));
    if (object["kind"] != "Pod" || object["status"].isAbsent())
        return;
    HttpRequest request{.method = "PATCH",
                        .url = kube.context().server + kube.spell(apiPath(object) + "/status", {}).value(),
                        .headers = {"Content-Type: application/merge-patch+json"},
                        .body = toJson(Map{{"status", object["status"]}}).toUtf8()};
    const Result<HttpReply> reply =
        KubeLogin(kube.context()).sign(request, {}).and_then([&] { return sendHttp(request, {}); });
    if (!reply || !reply->succeeded())
        qFatal("A pod's status was refused.");
}

void populate(const KubeClient &kube, const List &objects)
{
    constexpr size_t parts = 8;
    std::vector<std::jthread> workers;
    for (size_t part = 0; part < parts; ++part) {
        workers.emplace_back([&, part] {
            for (size_t index = part; index < objects.size(); index += parts)
                createWithStatus(kube, objects[index]);
        });
    }
}

} // namespace

bool benchCluster()
{
    test::LabCluster cluster;
    if (const QString log = cluster.start(); !log.isEmpty())
        qFatal("%s", qPrintable(log));
    const test::Folder folder;
    const QString kubeconfig = "--kubeconfig=" + cluster.kubeconfig();
    const QString cli = builtProgram("podwright-cli");
    folder.write("values.yaml", test::minimalValues("generic"));
    mustRun({test::toolPath("helm4/bin/helm"), "install", "anyscale-operator", test::smallChart(),
             "--values=values.yaml", "--namespace=anyscale-operator", "--create-namespace", kubeconfig},
            folder);
    List objects = test::largeCluster(500, "anyscale-operator");
    // To explain it, status has to read every pod of the cluster.
    objects.push_back(test::oversizedWorker("anyscale-operator"));
    populate(KubeClient::open(cluster.kubeconfig(), {}).value(), objects);

    const Value pending = mustRun({cli, "status", "-o", "json", kubeconfig}, folder).json()["pending"];
    if (pending.size() != 1 || !pending.item(0)["verdict"].string().startsWith("No node has room"))
        qFatal("status did not find the cluster full: %s", qPrintable(toJson(pending).left(500)));
    const std::vector<Cost> costs =
        costsOf({{test::LabCluster::programs() + "/kubectl", "get", "nodes,pods", "-A", "-o", "json", kubeconfig},
                 {cli, "status", kubeconfig},
                 {cli, "nodes", kubeconfig}},
                3, folder);
    const QString kubectl = "kubectl get nodes,pods -A -o json, 500 nodes, 5,000 pods";
    const bool isStatusMet = reportGrowth(kubectl, costs[0], "podwright-cli status", costs[1], {1, 1});
    return reportGrowth(kubectl, costs[0], "podwright-cli nodes", costs[2], {1, 1}) && isStatusMet;
}

} // namespace pw::bench
