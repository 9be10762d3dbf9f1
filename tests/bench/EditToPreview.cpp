#include "bench/Bench.h"
#include "domain/instancetypes/TypeEdits.h"
#include "domain/instancetypes/TypeFields.h"
#include "support/Fixtures.h"

namespace pw::bench {
namespace {

QByteArray valuesWithTypes(int count)
{
    QByteArray text = test::minimalValues() + "workloads:\n  instanceTypes:\n    additional:\n";
    for (int index = 0; index < count; ++index) {
        text +=
            QString("      type-%1: # pool %2\n        resources:\n          CPU: %3\n          memory: %4Gi\n"
                    "          GPU: 1\n          accelerators: [L4]\n        nodeSelector:\n          "
                    "example.com/pool: pool-%2\n"
                    "        tolerations:\n          - {key: example.com/pool, value: pool-%2, effect: NoSchedule}\n")
                .arg(index)
                .arg(index % 7)
                .arg(2 + index % 30)
                .arg(8 + index)
                .toUtf8();
    }
    return text + "patches:\n  - kind: Pod\n    patch:\n      - {op: add, path: /metadata/labels/team, value: ml}\n";
}

} // namespace

bool benchEditToPreview()
{
    const QString helm = test::toolPath("helm4/bin/helm");
    const test::Folder folder;
    const QByteArray text = valuesWithTypes(100);
    folder.write("values.yaml", text);
    if (helm.isEmpty() || test::runProgram(helm, {"create", "starter"}, folder).status != 0)
        qFatal("The benchmark needs Helm; see docs/contributing.md.");

    // What the window does for one keystroke in a form, from the edit to the patched pod.
    AnalysisPtr analysis = test::analyse({text});
    int cores = 1;
    const double ours = medianMs(200, [&] {
        LayerEdit edit(analysis->values(), 0);
        TypeEdits types(edit);
        types.change("type-50", withTypeField(types.types()["type-50"], TypeField::Cpu, ++cores));
        AnalysisInput input = analysis->input();
        Layer &layer = input.values.layers.front();
        layer.yaml = applyEdits(layer.yaml, edit.edits()).value().file;
        layer.text.utf8 = layer.yaml->text;
        analysis = std::make_shared<Analysis>(std::move(input));
        const Value pod = analysis->preview({.instanceType = "type-50"}).value().object;
        if (Quantity::orZero(pod.at({"spec", "containers", 0, "resources", "requests", "cpu"})).units() != cores)
            qFatal("The preview does not show the edit.");
    });
    const double theirs = medianMs(30, [&] {
        if (test::runProgram(helm, {"template", "starter", "-f", "values.yaml"}, folder).status != 0)
            qFatal("helm template failed.");
    });
    return reportRatio("Edit to preview, 100 instance types", ours, "helm template of the starter chart, same values",
                       theirs, 10);
}

} // namespace pw::bench
