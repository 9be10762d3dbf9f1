#include "bench/Bench.h"

#include <QRegularExpression>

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

/// Each type has a key in the wrong case, a wrong unit and a key on the wrong level.
QByteArray valuesWithFindings(int count)
{
    QByteArray text = test::minimalValues() + "workloads:\n  instanceTypes:\n    additional:\n";
    for (int index = 0; index < count / 3; ++index)
        text +=
            QString(
                "      type-%1:\n        resources:\n          cpu: 2 # why\n          memory: 8GB\n        GPU: 0\n")
                .arg(index)
                .toUtf8();
    return text;
}

/// It changes two values of each type of valuesWithTypes(), and adds a third.
QByteArray overlayForTypes(int count)
{
    QByteArray text = "workloads:\n  instanceTypes:\n    additional:\n";
    for (int index = 0; index < count; ++index)
        text += QString("      type-%1: {resources: {CPU: 40, memory: 7Gi}, nodeSelector: {team: ml}}\n")
                    .arg(index)
                    .toUtf8();
    return text;
}

QByteArray valuesWithAppends(int count)
{
    QByteArray text = valuesWithTypes(1);
    for (int index = 0; index < count; ++index)
        text += QString("      - {op: add, path: /spec/containers/0/env/-, value: {name: V%1, value: v}}\n")
                    .arg(index)
                    .toUtf8();
    return text;
}

QByteArray valuesWithTypesAndPatches(int count)
{
    return valuesWithTypes(count) + valuesWithPatches(count).mid(valuesWithTypes(10).size());
}

struct GrowthCase {
    QString what;
    int count;
    QByteArray (*make)(int);
    /// IN stands for what `make` gives, and TYPES for as many plain instance types.
    QString arguments;
};

QStringList commandFor(const GrowthCase &each, int count, const test::Folder &folder)
{
    const QString input = folder.write(QStringLiteral("in-%1").arg(count), each.make(count));
    QStringList command = QStringList{builtProgram("podwright-cli")} + each.arguments.split(u' ');
    if (command.contains("TYPES"))
        command.replaceInStrings("TYPES", folder.write(QStringLiteral("types-%1").arg(count), valuesWithTypes(count)));
    if (!command.contains("--fix"))
        return command.replaceInStrings(QRegularExpression("^IN$"), input);
    // Each run needs the faults anew.
    return QStringList{"sh", "-c", R"(cp "$0" IN && exec "$@")", input} + command;
}

} // namespace

bool benchGrowth()
{
    const test::Folder folder;
    folder.write("values.yaml", valuesWithTypes(10));
    folder.write("nodes.yaml", nodeList(50));
    bool isMet = true;
    for (const GrowthCase &each :
         {GrowthCase{"instance types", 300, valuesWithTypes, "check -f IN"},
          {"instance types", 300, valuesWithTypes, "fit --nodes nodes.yaml -o json -f IN"},
          {"patches", 100, valuesWithPatches, "check -f IN"},
          {"nodes", 500, nodeList, "fit -f values.yaml -o json --nodes IN"},
          {"findings to fix", 60, valuesWithFindings, "check --fix -f IN"},
          {"types under an overlay", 100, overlayForTypes, "export --format values -f TYPES -f IN"},
          {"appends", 500, valuesWithAppends, "check -f IN"},
          {"appends", 500, valuesWithAppends, "preview pod --instance-type type-0 -o json -f IN"},
          {"types and patches", 30, valuesWithTypesAndPatches, "report --against TYPES -f IN"}}) {
        const std::vector<Cost> costs =
            costsOf({commandFor(each, each.count, folder), commandFor(each, 10 * each.count, folder)}, 11, folder);
        const QString name = "podwright-cli " + each.arguments.section(u' ', 0, 0) + ", %1 " + each.what;
        isMet &= reportGrowth(name.arg(each.count), costs[0], name.arg(10 * each.count), costs[1], {12, 12});
    }
    return isMet;
}

} // namespace pw::bench
