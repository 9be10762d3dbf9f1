#include "project/Samples.h"

#include "project/ProjectFile.h"

#include <QFileInfo>

namespace pw {

Project sampleProject(const QString &name)
{
    const QString path = ":/samples/" + name;
    if (!QFileInfo(path).isDir())
        return Project::of(
            {.values = ValuesInput::ofText("values.yaml", readText(path + ".yaml").value().utf8),
             .pools = NodePool::listFrom(readDocument(path + "-pools.yaml").value()["pools"].list()).value()});
    Project project = ProjectFile::read(path + "/podwright.yaml").and_then(&ProjectFile::load).value();
    project.workloads = project.workloadFiles;
    for (const ValuesSource &source : std::vector(project.sources))
        project.renameSource(source.name, QFileInfo(source.name).fileName());
    return project;
}

} // namespace pw
