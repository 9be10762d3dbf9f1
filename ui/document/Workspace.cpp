#include "document/Workspace.h"

#include "project/EnvironmentEdits.h"
#include "project/ProjectFile.h"
#include "project/Samples.h"
#include "project/convert/Import.h"

#include <QDir>

namespace pw {
namespace {

Result<ValuesSource> readByAbsolutePath(const QString &path)
{
    return readLayer(QFileInfo(path).absoluteFilePath());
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
    connect(this, &Workspace::changed, &m_follower, &DiskFollower::watchFiles);
    connect(&m_follower, &DiskFollower::changed, this, &Workspace::changed);
    connect(&m_follower, &DiskFollower::noted, this, &Workspace::noted);
    connect(&m_follower, &DiskFollower::conflicted, this, &Workspace::conflicted);
    connect(&m_saver, &Saver::wrote, this, [this](const QString &path) {
        // The files of environments are opened through their project.
        if (path == m_state.projectPath || !m_document.project().hasNamedEnvironments())
            remember(path);
        emit changed();
        emit saved();
    });
}

bool Workspace::open(const QStringList &paths)
{
    std::vector<ValuesSource> files;
    for (const QString &path : paths) {
        if (!succeeded(m_document,
                       readByAbsolutePath(path).map([&](const ValuesSource &file) { files.push_back(file); })))
            return false;
    }
    if (files.empty())
        return false;
    const ValuesSource &first = files.front();
    if (ProjectFile::isProjectText(first.text.utf8))
        return openProject(first.name);
    if (paths.size() == 1 && needsImport(first.text.utf8, first.name))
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
    return confirmLeaving() && succeeded(m_document, loadForEditing(path).map([&](const Project &project) {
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
    m_state.texts.clear();
    m_state.project = {};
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
    const QStringList addresses = operatorsInTerraform(utf8);
    const int choice = addresses.size() < 2
                           ? 0
                           : m_document.prompts().choose(tr("Which operator?"),
                                                         tr("Terraform installs it more than once."), addresses);
    if (choice < 0)
        return false;
    const Result<Imported> imported = importValues(utf8, name, addresses.value(choice));
    return succeeded(m_document, imported.map([](const Imported &) {}))
           && openUnsaved(imported->input(), imported->notes);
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
    m_state.texts.insert(draft.onDisk);
    m_document.changeProject(tr("Recover unsaved edits"), draft.project, draft.environment);
    emit noted((QStringList{tr("The edits are back, and are not yet saved.")} + draft.notes).join(u' '));
    return true;
}

Draft Workspace::draft() const
{
    return {title(), m_state.projectPath, m_document.project(), m_document.activeEnvironment(), m_state.texts, {}};
}

Project Workspace::savedProject() const
{
    // Without a project file, only the files' texts are ever saved.
    Project project = m_state.projectPath.isEmpty() ? m_document.project() : m_state.project;
    for (ValuesSource &source : project.sources)
        source.text = m_state.texts.value(source.name);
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
    m_state.texts.clear();
    for (const ValuesSource &source : project.sources)
        m_state.texts.insert(source.name, source.text);
    m_state.seen.clear();
    m_state.projectPath = projectPath;
    if (!projectPath.isEmpty())
        m_state.seen.insert(projectPath, readText(projectPath).value_or(DecodedText()));
    // Environments that were just made from files on disk are in no project file yet.
    const bool isUnwritten =
        projectPath.isEmpty() && project.hasNamedEnvironments() && std::ranges::any_of(project.sources, isOnDisk);
    m_state.project = isUnwritten ? Project() : project;
    m_document.reset(std::move(project));
}

Result<ValuesSource> Workspace::sourceAt(const QString &path)
{
    if (const ValuesSource *open = m_document.project().source(QFileInfo(path).absoluteFilePath()))
        return *open;
    return readByAbsolutePath(path).map([this](const ValuesSource &source) {
        m_state.texts.insert(source.name, source.text);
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
        if (!succeeded(m_document, added))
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

bool Workspace::save()
{
    const bool isSaved = m_saver.save();
    emit changed();
    return isSaved;
}

bool Workspace::isModified(int layer) const
{
    return m_state.differsFrom(m_document.layers().at(static_cast<size_t>(layer)));
}

bool Workspace::isModified() const
{
    const Project &project = m_document.project();
    return std::ranges::any_of(project.sources,
                               [this](const ValuesSource &source) { return m_state.differsFrom(source); })
           || m_state.differsInSettings(project);
}

QStringList Workspace::unsavedFiles() const
{
    QStringList files;
    for (const ValuesSource &layer : m_document.layers()) {
        if (m_state.differsFrom(layer))
            files << layer.name;
    }
    if (!m_state.projectPath.isEmpty() && m_state.differsInSettings(m_document.project()))
        files << m_state.projectPath;
    return files;
}

QString Workspace::title() const
{
    if (!m_state.projectPath.isEmpty())
        return QFileInfo(m_state.projectPath).dir().dirName() + u'/' + QFileInfo(m_state.projectPath).fileName();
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

QString Workspace::environmentId() const
{
    // By the values file, so that it holds whether or not they are opened through their project.
    const QString file = m_document.isOpen() ? m_document.layers().back().name : QString();
    return QFileInfo(file).isAbsolute() ? file + u'\n' + m_document.environment().name : QString();
}

bool Workspace::remembersExactMode() const
{
    return m_settings.value("exactMode").toStringList().contains(environmentId());
}

void Workspace::rememberExactMode(bool isOn)
{
    QStringList ids = m_settings.value("exactMode").toStringList();
    ids.removeAll(environmentId());
    if (isOn && !environmentId().isEmpty())
        ids << environmentId();
    m_settings.setValue("exactMode", ids);
    emit changed();
}

} // namespace pw
