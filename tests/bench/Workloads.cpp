#include "bench/Bench.h"

namespace pw::bench {

// Every third falls back, every fourth has an advanced config, and every fifth declares its shape.
QByteArray jobText(int number)
{
    const QByteArray text = QByteArray::number(number);
    const QByteArray shape =
        number % 5 == 0   ? "required_resources: {CPU: " + QByteArray::number(1 + number % 14) + ", memory: 16Gi}"
        : number % 2 == 0 ? "instance_type: 8CPU-32GB"
                          : "instance_type: 4CPU-16GB";
    const QByteArray advanced =
        number % 4 == 0 ? ", advanced_instance_config: {metadata: {labels: {job: j" + text + "}}}" : QByteArray();
    const QByteArray nodes =
        "head_node: {instance_type: 2CPU-8GB}, worker_nodes: [{name: cpu, " + shape + ", min_nodes: "
        + QByteArray::number(1 + number % 9) + ", market_type: " + (number % 7 == 0 ? "PREFER_SPOT" : "ON_DEMAND")
        + "}, {instance_type: 8CPU-32GB-1xT4, min_nodes: " + QByteArray::number(number % 3) + "}]" + advanced;
    const QByteArray config =
        number % 3 != 0 ? "{" + nodes + "}"
                        : "{flags: {cloud_resource_strategy: input_order}, configs: [{cloud_resource: a, " + nodes
                              + "}, {cloud_resource: b, " + nodes + "}, {cloud_resource: c, " + nodes + "}]}";
    return "name: job-" + text + "\nentrypoint: python main.py\ncompute_config: " + config + '\n';
}

namespace {

QStringList workloadsCommand(const test::Folder &folder, int count)
{
    const QString jobs = QStringLiteral("jobs-%1").arg(count);
    for (int number = 0; number < count; ++number)
        folder.write(QStringLiteral("%1/job-%2.yaml").arg(jobs).arg(number), jobText(number));
    QString text = "formatVersion: 2\nvalues: [values.yaml]\nworkloads: [" + jobs + "]\nenvironments:\n";
    for (int most = 4; const QString name : {"a", "b", "c"})
        text += QStringLiteral("  %1:\n    pools:\n      - {name: cpu, size: m5.4xlarge, count: 2, maxCount: %2}\n"
                               "      - {name: t4, size: g4dn.4xlarge, count: 0, maxCount: 4, labels: "
                               "{nvidia.com/gpu.product: Tesla-T4}}\n")
                    .arg(name)
                    .arg(std::exchange(most, most * 2));
    return {test::cliPath(), "workloads", "--project", folder.write(jobs + ".yaml", text.toUtf8()), "-o", "json"};
}

} // namespace

bool benchWorkloads()
{
    constexpr int count = 200;
    const test::Folder folder;
    folder.write("values.yaml", test::minimalValues());
    const QStringList some = workloadsCommand(folder, count);
    const Value judged = mustRun(some, folder).json()["workloads"];
    if (judged.size() != count
        || std::ranges::any_of(judged.list(), [](const Value &each) { return each["runs"].isNull(); }))
        qFatal("Not every workload was judged.");
    const std::vector<Cost> costs =
        costsOf({some, starterChartCommand(folder), workloadsCommand(folder, 10 * count)}, 7, folder);
    const bool isQuick = reportRatio("workloads: 200 on 3 environments", costs[0].ms,
                                     "ten runs of helm template of the starter chart", 10 * costs[1].ms, 1);
    return reportGrowth("200 workloads", costs[0], "2,000 workloads", costs[2], {12, 12}) && isQuick;
}

} // namespace pw::bench
