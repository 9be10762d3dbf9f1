#include "document/Saver.h"

#include "document/Document.h"
#include "project/Files.h"
#include "project/ProjectFile.h"
#include "project/ProjectWriter.h"

#include <QDir>

namespace pw {
namespace {

/// What only a project file can hold of it, one line each.
QStringList projectOnlyParts(const Project &project)
{
    const ProjectSection &shared = project.shared;
    const std::initializer_list<std::pair<size_t, QString>> counts{
        {project.sections.size(), Saver::tr("Environments")},
        {shared.pools ? shared.pools->size() : 0, Saver::tr("Node pools")},
        {shared.cloudResources ? shared.cloudResources->size() : 0, Saver::tr("Cloud resources")},
        {project.workloads.size(), Saver::tr("Workloads")},
        {shared.measuredPods && *shared.measuredPods != MeasuredPods() ? 1U : 0U, Saver::tr("Figures from live pods")},
        {shared.pricing && *shared.pricing != Pricing() ? 1U : 0U, Saver::tr("Price settings")},
        {shared.flags.size(), Saver::tr("Values from --set")},
        {shared.silences.size(), Saver::tr("Ignored rules")}};
    QStringList lines;
    for (const auto &[count, name] : counts) {
        if (count > 0)
            lines << QStringLiteral("• %1: %2").arg(name).arg(count);
    }
    return lines;
}

} // namespace

bool Saver::save()
{
    const bool hasProjectFile = !m_state.projectPath.isEmpty();
    if (!hasProjectFile && m_document.project().hasNamedEnvironments())
        return offerProjectFile();
    if (!saveSources(m_state.projectPath))
        return false;
    if (!m_state.differsInSettings(m_document.project()))
        return true;
    return hasProjectFile ? writeProjectFile(m_state.projectPath) : offerProjectFile();
}

QString Saver::usualProjectPath() const
{
    return QFileInfo(m_document.layers().front().name).dir().filePath("podwright.yaml");
}

bool Saver::offerProjectFile()
{
    const QStringList parts = projectOnlyParts(m_document.project());
    if (parts.isEmpty()) {
        // As after the last pool was removed again.
        m_state.project = m_document.project();
        return true;
    }
    const QString usual = usualProjectPath();
    QStringList verbs{tr("Choose a place…")};
    if (QDir::isAbsolutePath(usual) && !QFileInfo::exists(usual))
        verbs.prepend(tr("Save podwright.yaml beside the values"));
    const int choice = m_document.prompts().choose(
        tr("Save a project file too?"),
        tr("Values files hold only what Helm reads. A project file lists them and keeps the rest:") + "\n\n"
            + parts.join(u'\n') + "\n\n" + tr("Open the project file next time to get everything back."),
        verbs);
    if (choice == verbs.size() - 1)
        return saveProjectAs();
    return choice == 0 && saveSources(usual) && writeProjectFile(usual);
}

bool Saver::saveSources(const QString &projectPath)
{
    const Project project = m_document.project();
    return std::ranges::all_of(project.sources, [&](const ValuesSource &source) {
        if (isOnDisk(source))
            return !m_state.differsFrom(source) || (mayOverwrite(source.name) && write(source, source.name));
        if (!project.hasNamedEnvironments())
            return saveSourceAs(source, source.name);
        const QString beside = QFileInfo(projectPath).dir().filePath(source.name);
        return QFileInfo::exists(beside) || beside == projectPath ? saveSourceAs(source, beside)
                                                                  : moveSource(source, beside);
    });
}

bool Saver::mayOverwrite(const QString &path)
{
    const Result<DecodedText> onDisk = readText(path);
    return !onDisk || *onDisk == m_state.texts.value(path)
           || m_document.prompts().confirm(
               tr("%1 has changed on disk since it was opened.").arg(QFileInfo(path).fileName()),
               tr("Saving replaces those changes. To keep both, cancel and use Save As."), tr("Overwrite"));
}

bool Saver::saveLayerAs(int layer)
{
    const ValuesSource current = m_document.layers().at(static_cast<size_t>(layer));
    return saveSourceAs(current, current.name);
}

bool Saver::saveSourceAs(const ValuesSource &source, const QString &suggestion)
{
    const QString chosen = m_document.prompts().fileToSave(tr("Save values file"), suggestion);
    return !chosen.isEmpty() && moveSource(source, QFileInfo(chosen).absoluteFilePath());
}

bool Saver::moveSource(const ValuesSource &source, const QString &path)
{
    if (path != source.name
        && !succeeded(m_document, checkNotOpen(m_document.project().sources, path, tr("Choose another name."))))
        return false;
    if (!write(source, path))
        return false;
    m_document.renameLayer(source.name, path);
    return true;
}

bool Saver::write(const ValuesSource &layer, const QString &path)
{
    if (!succeeded(m_document, writeBytes(path, encodeText(layer.text))))
        return false;
    m_state.texts.insert(path, layer.text);
    m_state.seen.remove(path);
    emit wrote(path);
    return true;
}

bool Saver::saveProjectAs()
{
    // The files of environments go beside the project file. Otherwise it goes beside them.
    if (!m_document.project().hasNamedEnvironments() && !saveSources({}))
        return false;
    const QString chosen = m_document.prompts().fileToSave(
        tr("Save project"), m_state.projectPath.isEmpty() ? usualProjectPath() : m_state.projectPath);
    if (chosen.isEmpty())
        return false;
    const QString path = QFileInfo(chosen).absoluteFilePath();
    return succeeded(m_document, checkNotOpen(m_document.project().sources, path, tr("Choose another name.")))
           && saveSources(path) && writeProjectFile(path);
}

bool Saver::writeProjectFile(const QString &path)
{
    if (!succeeded(m_document, writeProject(m_document.project(), path)))
        return false;
    m_state.projectPath = path;
    m_state.seen.insert(path, readText(path).value_or(DecodedText()));
    m_state.project = m_document.project();
    if (const Result<ProjectFile> written = ProjectFile::read(path))
        m_document.setProjectFindings(written->settings().findings);
    emit wrote(path);
    return true;
}

} // namespace pw
