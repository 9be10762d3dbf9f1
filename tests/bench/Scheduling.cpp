#include "base/Json.h"
#include "base/Tree.h"
#include "bench/Bench.h"
#include "scheduling/Simulation.h"
#include "support/LabCluster.h"

#include <QElapsedTimer>
#include <QThread>

#include <thread>

namespace pw::bench {
namespace {

constexpr int groups = 50;
constexpr int replicas = 100;

/// Groups of different sizes; every fifth selects a pool and every tenth spreads over the zones.
Value podTemplate(int group)
{
    const Value labels = Map{{"app", QString("app-%1").arg(group)}};
    const Value requests = Map{{"cpu", QString("%1m").arg(200 + 100 * (group % 9))},
                               {"memory", QString("%1Mi").arg(256 * (1 + group % 7))}};
    const Value spread = Map{{"maxSkew", 2},
                             {"topologyKey", zoneLabel},
                             {"whenUnsatisfiable", "DoNotSchedule"},
                             {"labelSelector", Map{{"matchLabels", labels}}}};
    return Map{{"metadata", Map{{"labels", labels}}},
               {"spec", Map{{"containers",
                             List{Map{{"name", "app"}, {"image", "app"}, {"resources", Map{{"requests", requests}}}}}},
                            {"nodeSelector", group % 5 == 1 ? Value(Map{{"agentpool", "large"}}) : Value()},
                            {"topologySpreadConstraints", group % 10 == 0 ? Value(List{spread}) : Value()}}}};
}

/// In parallel, because kubectl creates one object at a time.
void create(const test::LabCluster &cluster, const List &objects)
{
    constexpr qsizetype parts = 8;
    std::vector<std::jthread> workers;
    for (qsizetype part = 0; part < parts; ++part) {
        const List items(objects.begin() + std::ssize(objects) * part / parts,
                         objects.begin() + std::ssize(objects) * (part + 1) / parts);
        workers.emplace_back([&cluster, items] {
            const QByteArray list = toJson(Map{{"apiVersion", "v1"}, {"kind", "List"}, {"items", items}}).toUtf8();
            if (const test::Outcome created = cluster.kubectl({"create", "--validate=false", "-f", "-"}, list);
                created.status != 0)
                qFatal("%s", created.err.left(500).constData());
        });
    }
}

/// From the scheduler's start until no pod is without a node.
double realSchedulerMs(const std::vector<NodePool> &pools)
{
    test::LabCluster cluster;
    if (const QString log = cluster.start(); !log.isEmpty())
        qFatal("%s", qPrintable(log));
    List objects;
    for (const NodePool &pool : pools) {
        for (int index = 0; index < pool.count; ++index)
            objects.push_back(merged(pool.node(index).toManifest(), Map{{"apiVersion", "v1"}, {"kind", "Node"}}));
    }
    for (int pod = 0; pod < groups * replicas; ++pod)
        objects.push_back(merged(
            podTemplate(pod / replicas),
            Map{{"apiVersion", "v1"}, {"kind", "Pod"}, {"metadata", Map{{"name", QString("pod-%1").arg(pod)}}}}));
    create(cluster, objects);

    constexpr int patienceMs = 600'000;
    constexpr int pollMs = 400;
    QElapsedTimer timer;
    timer.start();
    cluster.startScheduler();
    const QString unbound = "--raw=/api/v1/namespaces/default/pods?fieldSelector=spec.nodeName%3D&limit=1";
    while (cluster.kubectl({"get", unbound}).json()["items"] != Value(List())) {
        if (timer.hasExpired(patienceMs))
            qFatal("The real scheduler did not place every pod.");
        QThread::msleep(pollMs);
    }
    return static_cast<double>(timer.elapsed());
}

NodePools poolsForPlacing(int scale)
{
    const QString text = "- {name: small, size: Standard_D8s_v5, count: %1, zones: [a, b, c]}\n"
                         "- {name: large, size: Standard_D16s_v5, count: %2, zones: [a, b, c]}\n";
    return test::poolsOf(text.arg(300 * scale).arg(200 * scale).toUtf8());
}

double placingMs(const NodePools &pools, int groupCount, int replicaCount)
{
    List deployments;
    for (int group = 0; group < groupCount; ++group) {
        deployments.emplace_back(Map{{"kind", "Deployment"},
                                     {"metadata", Map{{"name", QString("app-%1").arg(group)}}},
                                     {"spec", Map{{"replicas", replicaCount}, {"template", podTemplate(group)}}}});
    }
    return medianMs(11, [&] {
        if (simulate(pools, Workload::fromManifests(deployments).value(), {}).value().placedCount()
            != groupCount * replicaCount)
            qFatal("Not every pod was placed.");
    });
}

} // namespace

bool benchScheduling()
{
    const NodePools pools = poolsForPlacing(1);
    return reportRatio("Placing all of 5,000 pods on 500 nodes", placingMs(pools, groups, replicas),
                       "kube-scheduler placing the same", realSchedulerMs(pools), 100);
}

bool benchPlacing()
{
    const double tenth = placingMs(poolsForPlacing(1), groups, replicas);
    return reportRatio("Placing 50,000 pods on 5,000 nodes", placingMs(poolsForPlacing(10), groups, 10 * replicas),
                       "twelve times placing 5,000 on 500", 12 * tenth, 1);
}

} // namespace pw::bench
