#include "document/DiskFollower.h"

#include "document/Document.h"
#include "project/Files.h"

#include <QFileInfo>

namespace pw {

DiskFollower::DiskFollower(Document &document, SavedState &state) : m_document(document), m_state(state)
{
    connect(&m_watch, &DiskWatch::changed, this, &DiskFollower::followDisk);
}

void DiskFollower::watchFiles()
{
    QStringList paths;
    for (const ValuesSource &source : m_document.project().sources) {
        if (isOnDisk(source))
            paths << source.name;
    }
    m_watch.setFiles(m_state.projectPath.isEmpty() ? paths : paths << m_state.projectPath);
}

void DiskFollower::followDisk()
{
    for (const QString &path : m_watch.files()) {
        const Result<DecodedText> text = readText(path);
        const std::optional<DecodedText> now = text ? std::optional(*text) : std::nullopt;
        if (now == m_state.seen.value(path, m_state.texts.value(path)))
            continue;
        m_state.seen.insert(path, now);
        const ValuesSource *source = m_document.project().source(path);
        if (!now) {
            emit noted(tr("%1 is gone from the disk, or cannot be read. What it held is still open here.")
                           .arg(QFileInfo(path).fileName()));
        } else if (source != nullptr && (*now == source->text || *now == m_state.texts.value(path))) {
            m_state.texts.insert(path, *now);
        } else if (source != nullptr ? source->text != m_state.texts.value(path)
                                     : m_state.differsInSettings(m_document.project())) {
            emit conflicted(path);
        } else {
            reload(path);
        }
        emit changed();
    }
}

void DiskFollower::reload(const QString &path)
{
    const bool isProject = path == m_state.projectPath;
    const Project open = m_document.project();
    Result<Project> project = isProject ? loadForEditing(path) : readLayer(path).map([&](const ValuesSource &source) {
        Project reread = open;
        reread.takeSources({source});
        return reread;
    });
    if (!succeeded(m_document, project.map([](const Project &) {})))
        return;
    for (ValuesSource &source : project->sources) {
        // A project's files that are open already keep their edits.
        if (source.name != path && open.source(source.name) != nullptr)
            source = *open.source(source.name);
        else
            m_state.texts.insert(source.name, source.text);
    }
    if (isProject)
        m_state.project = *project;
    const QString name = QFileInfo(path).fileName();
    const auto shown = static_cast<int>(project->names().indexOf(m_document.environment().name));
    m_document.changeProject(tr("Reload %1").arg(name), *project, std::max(shown, 0));
    m_document.setProjectFindings(project->findings);
    emit noted(tr("%1 has changed on disk and was read again. Undo brings back what was here.").arg(name));
    emit changed();
}

} // namespace pw
