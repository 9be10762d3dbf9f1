#include "bench/Bench.h"

namespace pw::bench {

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
