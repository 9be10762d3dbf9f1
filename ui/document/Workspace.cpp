#include "document/Workspace.h"

#include "project/Files.h"
#include "project/OtherValues.h"
#include "project/Project.h"
#include "project/convert/Import.h"
#include "yaml/Resources.h"

#include <QDir>

namespace pw {
namespace {

bool isOnDisk(const ValuesSource &layer)
{
    return QDir::isAbsolutePath(layer.name);
}

Result<ValuesSource> readByAbsolutePath(const QString &path)
{
    return readLayer(QFileInfo(path).absoluteFilePath());
}

Result<void> checkNotOpen(const std::vector<ValuesSource> &layers, const QString &path, const QString &advice = {})
{
    if (std::ranges::count(layers, path, &ValuesSource::name) > 0)
        return failure("already-open", Workspace::tr("%1 is open already.").arg(QFileInfo(path).fileName()), advice);
    return {};
}

/// What a project file holds of the input: everything but the files' text.
Environment projectPart(Environment input)
{
    for (ValuesSource &layer : input.values.layers)
        layer = {layer.name, {}, {}};
    input.values.exactChart = nullptr;
    return input;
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
    Environment input;
    for (const QString &path : paths) {
        if (!succeeded(
                readByAbsolutePath(path).map([&](const ValuesSource &layer) { input.values.layers.push_back(layer); })))
            return false;
    }
    if (paths.isEmpty())
        return false;
    const ValuesSource first = input.values.layers.front();
    if (Project::isProjectText(first.text.utf8))
        return openProject(first.name);
    if (paths.size() == 1 && needsImport(first.text.utf8))
        return importText(first.text.utf8, first.name);
    if (!confirmLeaving())
        return false;
    // Saving on the way out may have changed the very files that are being opened.
    for (ValuesSource &layer : input.values.layers) {
        layer = readByAbsolutePath(layer.name).value_or(layer);
        remember(layer.name);
    }
    start(std::move(input), {});
    return true;
}

bool Workspace::openProject(const QString &path)
{
    return confirmLeaving() && succeeded(Project::read(path).and_then(&Project::load).map([&](Environment input) {
               if (input.values.layers.empty())
                   input.values.layers.push_back({"values.yaml", {}, {}});
               remember(path);
               start(std::move(input), path);
           }));
}

bool Workspace::openEmpty()
{
    if (!confirmLeaving())
        return false;
    start({.values = ValuesInput::ofText("values.yaml", {})}, {});
    return true;
}

bool Workspace::openUnsaved(Environment input, const QStringList &notes)
{
    if (!confirmLeaving())
        return false;
    start(std::move(input), {});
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
    Environment input{.values = ValuesInput::ofText("values.yaml", readText(":/samples/" + name + ".yaml")->utf8)};
    input.pools = NodePool::listFrom(loadResource(":/samples/" + name + "-pools.yaml")["pools"].list()).value();
    start(std::move(input), {});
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
    Environment saved;
    if (!draft.projectPath.isEmpty())
        saved = withOtherValues({}, {draft.projectPath}).value_or(saved);
    if (saved.values.layers.empty()) {
        for (const ValuesSource &layer : draft.input.values.layers)
            saved.values.layers.push_back({layer.name, draft.onDisk.value(layer.name), {}});
    }
    start(std::move(saved), draft.projectPath);
    m_saved.insert(draft.onDisk);
    m_document.change(tr("Recover unsaved edits"), draft.input);
    emit noted((QStringList{tr("The edits are back, and are not yet saved.")} + draft.notes).join(u' '));
    return true;
}

Draft Workspace::draft() const
{
    return {title(), m_projectPath, m_document.environment(), m_saved, {}};
}

Environment Workspace::savedInput() const
{
    // Without a project file, only the files' texts are ever saved.
    Environment input = m_projectPath.isEmpty() ? m_document.environment() : m_savedProject;
    for (ValuesSource &layer : input.values.layers)
        layer = {layer.name, m_saved.value(layer.name), {}};
    return input;
}

void Workspace::watchFiles()
{
    QStringList paths;
    for (const ValuesSource &layer : m_document.layers()) {
        if (isOnDisk(layer))
            paths << layer.name;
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
        const auto layer = std::ranges::find(m_document.layers(), path, &ValuesSource::name);
        const bool isLayer = layer != m_document.layers().end();
        if (!now) {
            emit noted(tr("%1 is gone from the disk, or cannot be read. What it held is still open here.")
                           .arg(QFileInfo(path).fileName()));
        } else if (isLayer && (*now == layer->text || *now == m_saved.value(path))) {
            m_saved.insert(path, *now);
        } else if (isLayer ? layer->text != m_saved.value(path) : isProjectModified()) {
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
    const Result<Environment> onDisk = withOtherValues({}, {path});
    if (!succeeded(onDisk.map([](const Environment &) {})) || onDisk->values.layers.empty())
        return;
    Environment input = isProject ? *onDisk : m_document.environment();
    for (ValuesSource &layer : input.values.layers) {
        const auto open = std::ranges::find(m_document.layers(), layer.name, &ValuesSource::name);
        if (layer.name == path)
            layer = onDisk->values.layers.front();
        // A project's files that are open already keep their edits.
        if (layer.name != path && open != m_document.layers().end())
            layer = *open;
        else
            m_saved.insert(layer.name, layer.text);
    }
    if (isProject)
        m_savedProject = projectPart(input);
    const QString name = QFileInfo(path).fileName();
    m_document.change(tr("Reload %1").arg(name), std::move(input));
    emit noted(tr("%1 has changed on disk and was read again. Undo brings back what was here.").arg(name));
    emit changed();
}

bool Workspace::close()
{
    if (!confirmLeaving())
        return false;
    start({}, {});
    return true;
}

void Workspace::start(Environment input, const QString &projectPath)
{
    m_saved.clear();
    for (const ValuesSource &layer : input.values.layers)
        m_saved.insert(layer.name, layer.text);
    m_seen.clear();
    m_projectPath = projectPath;
    if (!projectPath.isEmpty())
        m_seen.insert(projectPath, readText(projectPath).value_or(DecodedText()));
    m_savedProject = projectPart(input);
    m_document.reset(std::move(input));
}

bool Workspace::addLayers(const QStringList &paths)
{
    Environment input = m_document.environment();
    std::vector<ValuesSource> &layers = input.values.layers;
    for (const QString &path : paths) {
        const Result<void> added = readByAbsolutePath(path).and_then([&](const ValuesSource &layer) {
            return checkNotOpen(layers, layer.name).map([&] {
                layers.push_back(layer);
                m_saved.insert(layer.name, layer.text);
            });
        });
        if (!succeeded(added))
            return false;
    }
    m_document.change(tr("Add values file"), std::move(input));
    return !paths.isEmpty();
}

bool Workspace::removeLayer(int layer)
{
    if (m_document.layers().size() == 1)
        return close();
    const QString name = QFileInfo(m_document.layers().at(static_cast<size_t>(layer)).name).fileName();
    if (isModified(layer)
        && !m_document.prompts().confirm(tr("Close %1 without saving it?").arg(name), tr("Undo brings it back."),
                                         tr("Close")))
        return false;
    Environment input = m_document.environment();
    input.values.layers.erase(input.values.layers.begin() + layer);
    m_document.change(tr("Close %1").arg(name), std::move(input));
    return true;
}

bool Workspace::write(const ValuesSource &layer, const QString &path)
{
    if (!succeeded(writeBytes(path, encodeText(layer.text))))
        return false;
    m_saved.insert(path, layer.text);
    m_seen.remove(path);
    remember(path);
    emit saved();
    return true;
}

bool Workspace::save()
{
    return saveLayers()
           && (!isProjectModified() || (m_projectPath.isEmpty() ? saveProjectAs() : writeProject(m_projectPath)));
}

bool Workspace::saveLayers()
{
    for (int index = 0; index < std::ssize(m_document.layers()); ++index) {
        const ValuesSource layer = m_document.layers()[static_cast<size_t>(index)];
        if (!isOnDisk(layer) && !saveLayerAs(index))
            return false;
        if (!isModified(index))
            continue;
        const Result<DecodedText> onDisk = readText(layer.name);
        const bool mayWrite =
            !onDisk || *onDisk == m_saved.value(layer.name)
            || m_document.prompts().confirm(
                tr("%1 has changed on disk since it was opened.").arg(QFileInfo(layer.name).fileName()),
                tr("Saving replaces those changes. To keep both, cancel and use Save As."), tr("Overwrite"));
        if (!mayWrite || !write(layer, layer.name))
            return false;
    }
    return true;
}

bool Workspace::saveLayerAs(int layer)
{
    const ValuesSource current = m_document.layers().at(static_cast<size_t>(layer));
    const QString chosen = m_document.prompts().fileToSave(tr("Save values file"), current.name);
    if (chosen.isEmpty())
        return false;
    const QString path = QFileInfo(chosen).absoluteFilePath();
    if (path != current.name && !succeeded(checkNotOpen(m_document.layers(), path, tr("Choose another name."))))
        return false;
    if (!write(current, path))
        return false;
    m_document.renameLayer(current.name, path);
    return true;
}

bool Workspace::saveProjectAs()
{
    if (!saveLayers())
        return false;
    const QString beside = QFileInfo(m_document.layers().front().name).dir().filePath("podwright.yaml");
    const QString chosen =
        m_document.prompts().fileToSave(tr("Save project"), m_projectPath.isEmpty() ? beside : m_projectPath);
    if (chosen.isEmpty())
        return false;
    const QString path = QFileInfo(chosen).absoluteFilePath();
    return succeeded(checkNotOpen(m_document.layers(), path, tr("Choose another name."))) && writeProject(path);
}

bool Workspace::writeProject(const QString &path)
{
    Project project{path, {}, m_document.environment()};
    for (const ValuesSource &layer : std::exchange(project.settings.values.layers, {}))
        project.valuesFiles << layer.name;
    if (!succeeded(project.write()))
        return false;
    m_projectPath = path;
    m_seen.insert(path, readText(path).value_or(DecodedText()));
    m_savedProject = projectPart(m_document.environment());
    remember(path);
    emit saved();
    return true;
}

bool Workspace::isModified(int layer) const
{
    const ValuesSource &current = m_document.layers().at(static_cast<size_t>(layer));
    const bool isGone = !m_seen.value(current.name, DecodedText());
    return isGone || m_saved.value(current.name) != current.text;
}

bool Workspace::isProjectModified() const
{
    // These have no other home, so they count even before there is a project file.
    const Environment &input = m_document.environment();
    return m_projectPath.isEmpty() ? input.pools != m_savedProject.pools || !input.silences.empty()
                                         || input.cloudResources != m_savedProject.cloudResources
                                         || input.values.flags != m_savedProject.values.flags
                                   : projectPart(input) != m_savedProject;
}

bool Workspace::isModified() const
{
    for (int layer = 0; layer < std::ssize(m_document.layers()); ++layer) {
        if (isModified(layer))
            return true;
    }
    return isProjectModified();
}

QString Workspace::title() const
{
    if (!m_projectPath.isEmpty())
        return QFileInfo(m_projectPath).dir().dirName() + u'/' + QFileInfo(m_projectPath).fileName();
    QStringList names;
    for (const ValuesSource &layer : m_document.layers())
        names << QFileInfo(layer.name).fileName();
    return names.join(" + ");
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

} // namespace pw
