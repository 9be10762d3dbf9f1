#include "project/OtherValues.h"

#include "project/ProjectFile.h"

namespace pw {
namespace {

ValuesInput comparable(ValuesInput input, const QStringList &allPaths)
{
    input.exactChart = nullptr;
    for (ValuesSource &layer : input.layers) {
        const QString file = layer.name.section(u'/', -1);
        const bool hasTwin = std::ranges::any_of(
            allPaths, [&](const QString &other) { return other != layer.name && other.endsWith(u'/' + file); });
        layer.name = hasTwin ? layer.name.section(u'/', -2) : file;
    }
    return input;
}

} // namespace

Result<Environment> withOtherValues(Environment environment, const QStringList &paths)
{
    environment.values.layers.clear();
    for (const QString &path : paths) {
        const Result<ValuesSource> layer = readLayer(path);
        if (!layer)
            return failure(layer.error());
        if (!ProjectFile::isProjectText(layer->text.utf8)) {
            environment.values.layers.push_back(*layer);
            continue;
        }
        Result<Environment> other = ProjectFile::read(path).and_then(
            [&](const ProjectFile &file) { return file.loadCounterpart(environment.name); });
        if (!other)
            return other;
        environment = std::move(*other);
    }
    return environment;
}

Result<Comparison> compareForSharing(const Environment &before, const QString &beforeName, const Environment &after,
                                     Secrets secrets, const std::stop_token &stop)
{
    QStringList paths;
    for (const Environment *side : {&before, &after})
        std::ranges::transform(side->values.layers, std::back_inserter(paths), &ValuesSource::name);
    Compared earlier{comparable(before.values, paths), before.surroundings(), beforeName};
    Compared later{comparable(after.values, paths), after.surroundings(), after.name};
    if (after.values.exactChart) {
        later.values.chart = Values::read(after.values).chart;
        if (before.values.chart == after.values.chart)
            earlier.values.chart = later.values.chart;
    }
    return compareByEffect(earlier, later, secrets, stop);
}

} // namespace pw
