#include "project/OtherValues.h"

#include "project/Files.h"
#include "project/Project.h"

namespace pw {

Result<Environment> withOtherValues(Environment input, const QStringList &paths)
{
    input.values.layers.clear();
    for (const QString &path : paths) {
        const Result<ValuesSource> layer = readLayer(path);
        if (!layer)
            return failure(layer.error());
        if (!Project::isProjectText(layer->text.utf8)) {
            input.values.layers.push_back(*layer);
            continue;
        }
        Result<Environment> project = Project::read(path).and_then(&Project::load);
        if (!project)
            return project;
        input = std::move(*project);
    }
    return input;
}

} // namespace pw
