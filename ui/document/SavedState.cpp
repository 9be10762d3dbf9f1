#include "document/SavedState.h"

#include "base/Tr.h"
#include "document/Document.h"
#include "project/EnvironmentEdits.h"
#include "project/ProjectFile.h"

#include <QDir>

namespace pw {

bool SavedState::differsFrom(const ValuesSource &source) const
{
    const bool isGone = !seen.value(source.name, DecodedText());
    return isGone || texts.value(source.name) != source.text;
}

bool SavedState::differsInSettings(const Project &now) const
{
    if (!projectPath.isEmpty() || now.hasNamedEnvironments())
        return !now.hasSettingsOf(project);
    // These have no other home, so they count even before there is a project file.
    return now.shared.pools != project.shared.pools || !now.shared.silences.empty()
           || now.shared.cloudResources != project.shared.cloudResources || now.shared.flags != project.shared.flags
           || now.workloads != project.workloads || now.shared.measuredPods != project.shared.measuredPods
           || now.shared.pricing != project.shared.pricing;
}

bool isOnDisk(const ValuesSource &source)
{
    return QDir::isAbsolutePath(source.name);
}

Result<void> checkNotOpen(const std::vector<ValuesSource> &sources, const QString &path, const QString &advice)
{
    if (std::ranges::count(sources, path, &ValuesSource::name) > 0)
        return failure("already-open", Tr::tr("%1 is open already.").arg(QFileInfo(path).fileName()), advice);
    return {};
}

Result<Project> loadForEditing(const QString &path)
{
    return ProjectFile::read(path).and_then(&ProjectFile::load).map([](Project project) {
        for (int index = 0; index < project.size(); ++index) {
            Environment environment = project.environment(index);
            if (!environment.values.layers.empty())
                continue;
            const QString stem = environment.name.isEmpty() ? "values" : QString(environment.name).replace(u'/', u'-');
            environment.values.layers = {{.name = environments::unusedFileName(project, stem)}};
            project = project.with(index, environment);
        }
        return project;
    });
}

bool succeeded(Document &document, const Result<void> &result)
{
    if (!result)
        emit document.failed(result.error());
    return result.has_value();
}

} // namespace pw
