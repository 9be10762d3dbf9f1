#include "bench/Bench.h"

namespace pw::bench {
namespace {

QByteArray valuesWithPatches(int count)
{
    QByteArray text = valuesWithTypes(10);
    for (int index = 0; index < count; ++index) {
        text += QString("  - kind: Pod\n    selector: anyscale.com/market-type in (%2)\n    patch:\n"
                        "      - {op: add, path: /metadata/labels/label-%1, value: value-%1}\n")
                    .arg(index)
                    .arg(index % 2 == 0 ? "SPOT" : "ON_DEMAND")
                    .toUtf8();
    }
    return text;
}

QByteArray nodeList(int count)
{
    QByteArray text = "kind: List\nitems:\n";
    for (int index = 0; index < count; ++index) {
        text += QString("- kind: Node\n  metadata:\n    name: node-%1\n    labels:\n      kubernetes.io/hostname: "
                        "node-%1\n      eks.amazonaws.com/nodegroup: pool-%2\n      example.com/pool: pool-%2\n"
                        "      topology.kubernetes.io/zone: zone-%3\n"
                        "  status:\n    allocatable: {cpu: 32, memory: 128Gi, pods: 110, nvidia.com/gpu: 4}\n")
                    .arg(index)
                    .arg(index % 7)
                    .arg(index % 3)
                    .toUtf8();
    }
    return text;
}

} // namespace

bool benchCheck()
{
    const test::Folder folder;
    folder.write("values.yaml", valuesWithTypes(100));
    const std::vector<Cost> costs = costsOf(
        {{builtProgram("podwright-cli"), "check", "-f", "values.yaml"}, starterChartCommand(folder)}, 101, folder);
    return reportRatio("podwright-cli check, 100 instance types", costs[0].ms,
                       "helm template of the starter chart, same values", costs[1].ms, 2);
}

bool benchEnvironments()
{
    constexpr int count = 20;
    const test::Folder folder;
    const QStringList check{builtProgram("podwright-cli"), "check", "--project"};
    const std::vector<Cost> costs = costsOf(
        {check + QStringList{writeFleetProject(folder, 1)}, check + QStringList{writeFleetProject(folder, count)}}, 9,
        folder);
    return reportGrowth("check of 1 environment", costs[0], "check of 20 environments", costs[1], {count, count});
}

bool benchGrowth()
{
    struct Case {
        QString what;
        int count;
        QByteArray (*make)(int);
        QString arguments;
    };
    const test::Folder folder;
    folder.write("values.yaml", valuesWithTypes(10));
    folder.write("nodes.yaml", nodeList(50));
    bool isMet = true;
    for (const Case &each : {Case{"instance types", 300, valuesWithTypes, "check -f"},
                             Case{"instance types", 300, valuesWithTypes, "fit --nodes nodes.yaml -o json -f"},
                             Case{"patches", 100, valuesWithPatches, "check -f"},
                             Case{"nodes", 500, nodeList, "fit -f values.yaml -o json --nodes"}}) {
        const QStringList command = QStringList{builtProgram("podwright-cli")} + each.arguments.split(u' ');
        const std::vector<Cost> costs =
            costsOf({command + QStringList{folder.write("few", each.make(each.count))},
                     command + QStringList{folder.write("many", each.make(10 * each.count))}},
                    21, folder);
        const QString name = "podwright-cli " + command[1] + ", %1 " + each.what;
        isMet &= reportGrowth(name.arg(each.count), costs[0], name.arg(10 * each.count), costs[1], {12, 12});
    }
    return isMet;
}

bool benchFirstPaint()
{
    const test::Folder folder;
    folder.write("values.yaml", test::contentsOf(":/samples/aks.yaml"));
    const auto probed = [](const QString &program) {
        return QStringList{"env",
                           "DISPLAY=" + qEnvironmentVariable("DISPLAY"),
                           "XAUTHORITY=" + qEnvironmentVariable("XAUTHORITY"),
                           "QT_PLUGIN_PATH=" + builtProgram("probes"),
                           builtProgram(program),
                           "-plugin",
                           "first-paint"};
    };
    const std::vector<Cost> costs = costsOf(
        {probed("bare-window"), probed("podwright"), probed("podwright") + QStringList{"values.yaml"}}, 15, folder);
    const QString bare = "A bare Qt Widgets window, start to first paint";
    const bool isWelcomeMet = reportGrowth(bare, costs[0], "podwright", costs[1], {3, 2});
    return reportGrowth(bare, costs[0], "podwright with the sample's values", costs[2], {3, 2}) && isWelcomeMet;
}

} // namespace pw::bench
