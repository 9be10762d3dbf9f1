#include "bench/Bench.h"
#include "support/Provisioners.h"

namespace pw::bench {
namespace {

bool reportAgainstThreeRenders(const QString &name, const QStringList &command, const test::Folder &folder)
{
    const std::vector<Cost> costs = costsOf({command, starterChartCommand(folder)}, 21, folder);
    return reportRatio(name, costs[0].ms, "three runs of helm template of the starter chart", 3 * costs[1].ms, 1);
}

} // namespace

bool benchProvisioner()
{
    constexpr int types = 100;
    const test::Folder folder;
    // Half of the types have a GPU.
    QByteArray text =
        test::minimalValues()
        + "workloads:\n  enableKarpenterSupport: true\n  accelerator: {customNodeSelectorKey: "
          "karpenter.k8s.aws/instance-gpu-name, "
          "nodeSelectors: {aws: {L4: l4}}}\n  instanceTypes:\n    enableDefaults: false\n    additional:\n";
    for (int index = 0; index < types; ++index)
        text += QString("      type-%1: {resources: {CPU: %2, memory: %3Gi%4}}\n")
                    .arg(index)
                    .arg(2 + index % 30)
                    .arg(8 + index)
                    .arg(index % 2 == 0 ? ", GPU: 1, accelerators: [L4]" : "")
                    .toUtf8();
    const QStringList command{test::cliPath(),
                              "fit",
                              "-f",
                              folder.write("values.yaml", text),
                              "--nodes",
                              folder.write("pool.yaml", test::nodePoolText("")),
                              "--region",
                              "us-east-1",
                              "-o",
                              "json"};
    const Value fits = mustRun(command, folder).json()["fits"];
    if (std::ranges::count_if(fits.list(), [](const Value &fit) { return fit["size"].isSet(); }) != 2LL * types)
        qFatal("Not every type got a machine.");
    return reportAgainstThreeRenders("fit: 100 types on a NodePool that is open to every AWS size", command, folder);
}

bool benchOptimiser()
{
    const test::Folder folder;
    // Those that fall back name other cloud resources.
    for (int number = 0, count = 0; count < 20; ++number) {
        if (const QByteArray job = jobText(number); !job.contains("configs"))
            folder.write(QStringLiteral("jobs/%1.yaml").arg(count++), job);
    }
    const QStringList command{test::cliPath(),
                              "optimize",
                              "-f",
                              folder.write("values.yaml", test::minimalValues()),
                              "--workload",
                              "jobs",
                              "--region",
                              "us-east-1",
                              "-o",
                              "json"};
    if (!mustRun(command, folder).json()["pools"].isSet())
        qFatal("There is no proposal.");
    return reportAgainstThreeRenders("optimize: 20 workloads over the sizes of us-east-1", command, folder);
}

} // namespace pw::bench
