#include "document/Workspace.h"

#include "project/EnvironmentEdits.h"
#include "project/ProjectFile.h"
#include "project/ProjectWriter.h"
#include "project/Samples.h"
#include "project/convert/Import.h"

#include <QDir>
#include <QSettings>

namespace pw {
namespace {

bool isOnDisk(const ValuesSource &source)
{
    return QDir::isAbsolutePath(source.name);
}

Result<ValuesSource> readByAbsolutePath(const QString &path)
{
    return readLayer(QFileInfo(path).absoluteFilePath());
}

Result<void> checkNotOpen(const std::vector<ValuesSource> &sources, const QString &path, const QString &advice = {})
{
    if (std::ranges::count(sources, path, &ValuesSource::name) > 0)
        return failure("already-open", Workspace::tr("%1 is open already.").arg(QFileInfo(path).fileName()), advice);
    return {};
}

/// The forms need a file to write into, so an environment without one gets an empty one.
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

QStringList fileNamesOf(const QStringList &paths)
{
    QStringList names;
    for (const QString &path : paths)
        names << QFileInfo(path).fileName();
    return names;
}

QString describeSections(const Project &project)
{
    QStringList lines;
    for (const ProjectSection &section : project.sections)
        lines << section.name + ": " + fileNamesOf(project.shared.files + section.files).join(" + ");
    return lines.join(u'\n');
}

} // namespace

Workspace::Workspace(Document &document, QSettings &settings, QObject *parent)
    : QObject(parent), m_document(document), m_settings(settings)
{
    connect(&document, &Document::inputChanged, this, &Workspace::changed);
    connect(this, &Workspace::changed, this, &Workspace::watchFiles);
    connect(&m_watch, &DiskWatch::changed, this, &Workspace::followDisk);
}

bool Workspace::succeeded(const Result<void> &result)
{
    if (!result)
        emit m_document.failed(result.error());
    return result.has_value();
}

bool Workspace::open(const QStringList &paths)
{
    std::vector<ValuesSource> files;
    for (const QString &path : paths) {
        if (!succeeded(readByAbsolutePath(path).map([&](const ValuesSource &file) { files.push_back(file); })))
            return false;
    }
    if (files.empty())
        return false;
    const ValuesSource &first = files.front();
    if (ProjectFile::isProjectText(first.text.utf8))
        return openProject(first.name);
    if (paths.size() == 1 && needsImport(first.text.utf8))
        return importText(first.text.utf8, first.name);
    return openValuesFiles(files);
}

bool Workspace::openValuesFiles(std::vector<ValuesSource> files)
{
    if (!confirmLeaving())
        return false;
    // Saving on the way out may have changed the very files that are being opened.
    for (ValuesSource &file : files)
        file = readByAbsolutePath(file.name).value_or(file);
    Project project = Project::of({.values = {.layers = files}});
    if (const std::optional<Project> several = environments::foundIn(files)) {
        const int choice = m_document.prompts().choose(
            tr("These files name different cloud resources. Make them environments?"),
            describeSections(*several) + "\n\n" + tr("As layers they would be merged, and the last ID would win."),
            {tr("Make environments"), tr("Open as layers")});
        if (choice < 0)
            return false;
        project = choice == 0 ? *several : project;
    }
    for (const ValuesSource &file : files)
        remember(file.name);
    start(project, {});
    return true;
}

bool Workspace::openProject(const QString &path)
{
    return confirmLeaving() && succeeded(loadForEditing(path).map([&](const Project &project) {
               remember(path);
               start(project, path);
           }));
}

bool Workspace::openEmpty()
{
    if (!confirmLeaving())
        return false;
    start(Project::of({.values = ValuesInput::ofText("values.yaml", {})}), {});
    return true;
}

bool Workspace::openUnsaved(const Environment &environment, const QStringList &notes)
{
    if (!confirmLeaving())
        return false;
    start(Project::of(environment), {});
    m_saved.clear();
    m_savedProject = {};
    emit changed();
    if (!notes.isEmpty())
        emit noted(notes.join(u' '));
    return true;
}

bool Workspace::openSample(const QString &name)
{
    if (!confirmLeaving())
        return false;
    start(sampleProject(name), {});
    return true;
}

bool Workspace::importText(const QByteArray &utf8, const QString &name)
{
    const Result<Imported> imported = importValues(utf8, name);
    return succeeded(imported.map([](const Imported &) {})) && openUnsaved(imported->input(), imported->notes);
}

bool Workspace::openDraft(const Draft &draft)
{
    if (!confirmLeaving())
        return false;
    Environment filesAlone;
    for (const ValuesSource &layer : draft.project.environment(draft.environment).values.layers)
        filesAlone.values.layers.push_back({.name = layer.name, .text = draft.onDisk.value(layer.name)});
    const Project fallback = Project::of(filesAlone);
    start(draft.projectPath.isEmpty() ? fallback : loadForEditing(draft.projectPath).value_or(fallback),
          draft.projectPath);
    m_saved.insert(draft.onDisk);
    m_document.changeProject(tr("Recover unsaved edits"), draft.project, draft.environment);
    emit noted((QStringList{tr("The edits are back, and are not yet saved.")} + draft.notes).join(u' '));
    return true;
}

Draft Workspace::draft() const
{
    return {title(), m_projectPath, m_document.project(), m_document.activeEnvironment(), m_saved, {}};
}

Project Workspace::savedProject() const
{
    // Without a project file, only the files' texts are ever saved.
    Project project = m_projectPath.isEmpty() ? m_document.project() : m_savedProject;
    for (ValuesSource &source : project.sources)
        source.text = m_saved.value(source.name);
    project.findings = m_document.project().findings;
    return project;
}

bool Workspace::close()
{
    if (!confirmLeaving())
        return false;
    start({}, {});
    return true;
}

void Workspace::start(Project project, const QString &projectPath)
{
    m_saved.clear();
    for (const ValuesSource &source : project.sources)
        m_saved.insert(source.name, source.text);
    m_seen.clear();
    m_projectPath = projectPath;
    if (!projectPath.isEmpty())
        m_seen.insert(projectPath, readText(projectPath).value_or(DecodedText()));
    // Environments that were just made from files on disk are in no project file yet.
    const bool isUnwritten =
        projectPath.isEmpty() && project.hasNamedEnvironments() && std::ranges::any_of(project.sources, isOnDisk);
    m_savedProject = isUnwritten ? Project() : project;
    m_document.reset(std::move(project));
}

Result<ValuesSource> Workspace::sourceAt(const QString &path)
{
    if (const ValuesSource *open = m_document.project().source(QFileInfo(path).absoluteFilePath()))
        return *open;
    return readByAbsolutePath(path).map([this](const ValuesSource &source) {
        m_saved.insert(source.name, source.text);
        return source;
    });
}

bool Workspace::addLayers(const QStringList &paths)
{
    Environment changed = m_document.environment();
    std::vector<ValuesSource> &layers = changed.values.layers;
    for (const QString &path : paths) {
        const Result<void> added = sourceAt(path).and_then([&](const ValuesSource &layer) {
            return checkNotOpen(layers, layer.name).map([&] { layers.push_back(layer); });
        });
        if (!succeeded(added))
            return false;
    }
    m_document.change(tr("Add values file"), changed);
    return !paths.isEmpty();
}

bool Workspace::removeLayer(int layer)
{
    if (m_document.layers().size() == 1)
        return close();
    const QString path = m_document.layers().at(static_cast<size_t>(layer)).name;
    const QString name = QFileInfo(path).fileName();
    Prompts &prompts = m_document.prompts();
    if (m_document.project().usersOf(path).size() > 1) {
        if (!prompts.confirm(tr("Take %1 out of %2?").arg(name, m_document.environment().name),
                             tr("The other environments keep it."), tr("Take out")))
            return false;
    } else if (isModified(layer)
               && !prompts.confirm(tr("Close %1 without saving it?").arg(name), tr("Undo brings it back."),
                                   tr("Close"))) {
        return false;
    }
    Environment changed = m_document.environment();
    changed.values.layers.erase(changed.values.layers.begin() + layer);
    m_document.change(tr("Close %1").arg(name), changed);
    return true;
}

bool Workspace::write(const ValuesSource &layer, const QString &path)
{
    if (!succeeded(writeBytes(path, encodeText(layer.text))))
        return false;
    m_saved.insert(path, layer.text);
    m_seen.remove(path);
    if (!m_document.project().hasNamedEnvironments())
        remember(path);
    emit changed();
    emit saved();
    return true;
}

bool Workspace::save()
{
    if (m_projectPath.isEmpty() && m_document.project().hasNamedEnvironments())
        return saveProjectAs();
    return saveSources(m_projectPath)
           && (!isProjectModified() || (m_projectPath.isEmpty() ? saveProjectAs() : writeProjectFile(m_projectPath)));
}

bool Workspace::saveSources(const QString &projectPath)
{
    const Project project = m_document.project();
    return std::ranges::all_of(project.sources, [&](const ValuesSource &source) {
        if (isOnDisk(source))
            return !isModified(source) || (mayOverwrite(source.name) && write(source, source.name));
        if (!project.hasNamedEnvironments())
            return saveSourceAs(source, source.name);
        const QString beside = QFileInfo(projectPath).dir().filePath(source.name);
        return QFileInfo::exists(beside) || beside == projectPath ? saveSourceAs(source, beside)
                                                                  : moveSource(source, beside);
    });
}

bool Workspace::mayOverwrite(const QString &path)
{
    const Result<DecodedText> onDisk = readText(path);
    return !onDisk || *onDisk == m_saved.value(path)
           || m_document.prompts().confirm(
               tr("%1 has changed on disk since it was opened.").arg(QFileInfo(path).fileName()),
               tr("Saving replaces those changes. To keep both, cancel and use Save As."), tr("Overwrite"));
}

bool Workspace::saveLayerAs(int layer)
{
    const ValuesSource current = m_document.layers().at(static_cast<size_t>(layer));
    return saveSourceAs(current, current.name);
}

bool Workspace::saveSourceAs(const ValuesSource &source, const QString &suggestion)
{
    const QString chosen = m_document.prompts().fileToSave(tr("Save values file"), suggestion);
    return !chosen.isEmpty() && moveSource(source, QFileInfo(chosen).absoluteFilePath());
}

bool Workspace::moveSource(const ValuesSource &source, const QString &path)
{
    if (path != source.name && !succeeded(checkNotOpen(m_document.project().sources, path, tr("Choose another name."))))
        return false;
    if (!write(source, path))
        return false;
    m_document.renameLayer(source.name, path);
    return true;
}

bool Workspace::saveProjectAs()
{
    // The files of environments go beside the project file. Otherwise it goes beside them.
    if (!m_document.project().hasNamedEnvironments() && !saveSources({}))
        return false;
    const QString beside = QFileInfo(m_document.layers().front().name).dir().filePath("podwright.yaml");
    const QString chosen =
        m_document.prompts().fileToSave(tr("Save project"), m_projectPath.isEmpty() ? beside : m_projectPath);
    if (chosen.isEmpty())
        return false;
    const QString path = QFileInfo(chosen).absoluteFilePath();
    return succeeded(checkNotOpen(m_document.project().sources, path, tr("Choose another name."))) && saveSources(path)
           && writeProjectFile(path);
}

bool Workspace::writeProjectFile(const QString &path)
{
    if (!succeeded(writeProject(m_document.project(), path)))
        return false;
    m_projectPath = path;
    m_seen.insert(path, readText(path).value_or(DecodedText()));
    m_savedProject = m_document.project();
    if (const Result<ProjectFile> written = ProjectFile::read(path))
        m_document.setProjectFindings(written->settings().findings);
    remember(path);
    emit saved();
    return true;
}

bool Workspace::isModified(const ValuesSource &source) const
{
    const bool isGone = !m_seen.value(source.name, DecodedText());
    return isGone || m_saved.value(source.name) != source.text;
}

bool Workspace::isModified(int layer) const
{
    return isModified(m_document.layers().at(static_cast<size_t>(layer)));
}

bool Workspace::isProjectModified() const
{
    const Project &project = m_document.project();
    if (!m_projectPath.isEmpty() || project.hasNamedEnvironments())
        return !project.hasSettingsOf(m_savedProject);
    // These have no other home, so they count even before there is a project file.
    const ProjectSection &now = project.shared;
    const ProjectSection &saved = m_savedProject.shared;
    return now.pools != saved.pools || !now.silences.empty() || now.cloudResources != saved.cloudResources
           || now.flags != saved.flags || project.workloads != m_savedProject.workloads
           || now.measuredPods != saved.measuredPods;
}

bool Workspace::isModified() const
{
    return std::ranges::any_of(m_document.project().sources,
                               [this](const ValuesSource &source) { return isModified(source); })
           || isProjectModified();
}

QStringList Workspace::unsavedFiles() const
{
    QStringList files;
    for (const ValuesSource &layer : m_document.layers()) {
        if (isModified(layer))
            files << layer.name;
    }
    if (!m_projectPath.isEmpty() && isProjectModified())
        files << m_projectPath;
    return files;
}

QString Workspace::title() const
{
    if (!m_projectPath.isEmpty())
        return QFileInfo(m_projectPath).dir().dirName() + u'/' + QFileInfo(m_projectPath).fileName();
    const Project &project = m_document.project();
    return project.hasNamedEnvironments() ? project.names().join(", ") : fileNamesOf(project.shared.files).join(" + ");
}

QStringList Workspace::recentFiles() const
{
    return m_settings.value("recentFiles").toStringList();
}

void Workspace::remember(const QString &path)
{
    constexpr int mostRecent = 8;
    QStringList recent = QStringList{path} + recentFiles();
    recent.removeDuplicates();
    m_settings.setValue("recentFiles", recent.mid(0, mostRecent));
    emit changed();
}

bool Workspace::confirmLeaving()
{
    if (!isModified())
        return true;
    const int choice = m_document.prompts().choose(tr("Save the changes to %1?").arg(title()),
                                                   tr("They are lost otherwise."), {tr("Save"), tr("Discard")});
    return choice == 1 || (choice == 0 && save());
}

void Workspace::watchFiles()
{
    QStringList paths;
    for (const ValuesSource &source : m_document.project().sources) {
        if (isOnDisk(source))
            paths << source.name;
    }
    m_watch.setFiles(m_projectPath.isEmpty() ? paths : paths << m_projectPath);
}

void Workspace::followDisk()
{
    for (const QString &path : m_watch.files()) {
        const Result<DecodedText> text = readText(path);
        const std::optional<DecodedText> now = text ? std::optional(*text) : std::nullopt;
        if (now == m_seen.value(path, m_saved.value(path)))
            continue;
        m_seen.insert(path, now);
        const ValuesSource *source = m_document.project().source(path);
        if (!now) {
            emit noted(tr("%1 is gone from the disk, or cannot be read. What it held is still open here.")
                           .arg(QFileInfo(path).fileName()));
        } else if (source != nullptr && (*now == source->text || *now == m_saved.value(path))) {
            m_saved.insert(path, *now);
        } else if (source != nullptr ? source->text != m_saved.value(path) : isProjectModified()) {
            emit conflicted(path);
        } else {
            reload(path);
        }
        emit changed();
    }
}

void Workspace::reload(const QString &path)
{
    const bool isProject = path == m_projectPath;
    const Project open = m_document.project();
    Result<Project> project = isProject ? loadForEditing(path) : readLayer(path).map([&](const ValuesSource &source) {
        Project reread = open;
        reread.takeSources({source});
        return reread;
    });
    if (!succeeded(project.map([](const Project &) {})))
        return;
    for (ValuesSource &source : project->sources) {
        // A project's files that are open already keep their edits.
        if (source.name != path && open.source(source.name) != nullptr)
            source = *open.source(source.name);
        else
            m_saved.insert(source.name, source.text);
    }
    if (isProject)
        m_savedProject = *project;
    const QString name = QFileInfo(path).fileName();
    const auto shown = static_cast<int>(project->names().indexOf(m_document.environment().name));
    m_document.changeProject(tr("Reload %1").arg(name), *project, std::max(shown, 0));
    m_document.setProjectFindings(project->findings);
    emit noted(tr("%1 has changed on disk and was read again. Undo brings back what was here.").arg(name));
    emit changed();
}

} // namespace pw
