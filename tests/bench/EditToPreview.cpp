#include "bench/Bench.h"
#include "chart/instancetypes/TypeEdits.h"
#include "chart/instancetypes/TypeFields.h"

namespace pw::bench {

bool benchEditToPreview()
{
    const test::Folder folder;
    const QByteArray text = valuesWithTypes(100);
    folder.write("values.yaml", text);
    const QStringList helm = starterChartCommand(folder);

    // What the window does for one keystroke in a form, from the edit to the patched pod.
    AnalysisPtr analysis = test::analyse({text});
    int cores = 1;
    const double ours = medianMs(200, [&] {
        LayerEdit edit(analysis->values(), 0);
        TypeEdits types(edit);
        types.change("type-50", withTypeField(types.types()["type-50"], TypeField::Cpu, ++cores));
        ValuesInput input = analysis->input();
        ValuesSource &layer = input.layers.front();
        layer.yaml = applyEdits(layer.yaml, edit.edits()).value().file;
        layer.text.utf8 = layer.yaml->text;
        analysis = std::make_shared<Analysis>(std::move(input));
        const Value pod = analysis->preview({.instanceType = "type-50"}).value().object;
        if (Quantity::orZero(pod.at({"spec", "containers", 0, "resources", "requests", "cpu"})).units() != cores)
            qFatal("The preview does not show the edit.");
    });
    const double theirs = medianMs(30, [&] {
        if (test::runProgram(helm.first(), helm.mid(1), folder).status != 0)
            qFatal("helm template failed.");
    });
    return reportRatio("Edit to preview, 100 instance types", ours, "helm template of the starter chart, same values",
                       theirs, 10);
}

} // namespace pw::bench
