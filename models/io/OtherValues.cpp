#include "io/OtherValues.h"

#include "io/Files.h"
#include "io/Project.h"

namespace pw {

Result<AnalysisInput> withOtherValues(AnalysisInput input, const QStringList &paths)
{
    input.values.layers.clear();
    for (const QString &path : paths) {
        const Result<Layer> layer = readLayer(path);
        if (!layer)
            return failure(layer.error());
        if (!Project::isProjectText(layer->text.utf8)) {
            input.values.layers.push_back(*layer);
            continue;
        }
        Result<AnalysisInput> project = Project::read(path).and_then(&Project::load);
        if (!project)
            return project;
        input = std::move(*project);
    }
    return input;
}

} // namespace pw
