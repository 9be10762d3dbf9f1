#include "cli/LayerFile.h"

#include "base/Tr.h"
#include "cli/Console.h"
#include "project/Files.h"

namespace pw::cli {

namespace {

Result<Values> editableValues(const ValuesInput &input)
{
    if (input.layers.empty() || input.layers.back().name == u"-")
        return failure(
            usageError(Tr::tr("There is no values file to write to."), Tr::tr("Name a values file with -f FILE.")));
    Values values = Values::read(input);
    if (!values.errors.empty())
        return failure(values.errors.front());
    return values;
}

} // namespace

Result<void> checkEditable(const ValuesInput &input)
{
    return editableValues(input).map([](const Values &) {});
}

Result<void> editLastLayer(const ValuesInput &input, const std::function<void(LayerEdit &)> &change)
{
    return editableValues(input).and_then([&](const Values &values) {
        const ValuesSource &layer = values.layers.back();
        LayerEdit edit(values, static_cast<int>(values.layers.size()) - 1);
        change(edit);
        return applyEdits(layer.yaml, edit.edits()).and_then([&](const EditedYaml &edited) {
            return saveChange(layer, {edited.file->text, layer.text.encoding});
        });
    });
}

} // namespace pw::cli
