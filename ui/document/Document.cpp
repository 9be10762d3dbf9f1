#include "document/Document.h"

#include "checks/Fixing.h"
#include "project/EnvironmentEdits.h"
#include "project/Fleet.h"

#include <QElapsedTimer>

namespace pw {
namespace {

/// History keeps text only: a parse tree for every step would be many times its size.
Project withoutParseTrees(Project project)
{
    for (ValuesSource &source : project.sources)
        source.yaml = nullptr;
    return project;
}

} // namespace

class Document::Step : public QUndoCommand {
public:
    Step(Document &document, const QString &label, Project after, int environment, QString mergeKey)
        : QUndoCommand(label), m_document(document), m_before(withoutParseTrees(document.project())),
          m_after(std::move(after)), m_shownBefore(document.activeEnvironment()), m_shownAfter(environment),
          m_mergeKey(std::move(mergeKey))
    {
        m_sinceChange.start();
        m_document.m_steps.push_back(this);
    }
    ~Step() override { std::erase(m_document.m_steps, this); }
    Q_DISABLE_COPY_MOVE(Step)

    void undo() override { m_document.load(m_before, toShow(m_before, m_shownBefore)); }
    void redo() override
    {
        const int shown = std::exchange(m_isNew, false) ? m_shownAfter : toShow(m_after, m_shownAfter);
        m_document.load(std::exchange(m_after, withoutParseTrees(m_after)), shown);
    }
    [[nodiscard]] int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand *other) override
    {
        constexpr int pauseMs = 2000;
        const auto *next = dynamic_cast<const Step *>(other);
        if (next->m_mergeKey != m_mergeKey || next->m_shownAfter != m_shownAfter || m_sinceChange.hasExpired(pauseMs))
            return false;
        m_after = next->m_after;
        m_sinceChange.start();
        setObsolete(m_after == m_before);
        return true;
    }

    void renameLayer(const QString &from, const QString &to)
    {
        m_before.renameSource(from, to);
        m_after.renameSource(from, to);
    }

private:
    /// The shown environment if the step can be seen there, and otherwise the one that it was made in.
    [[nodiscard]] int toShow(const Project &next, int madeIn) const
    {
        const auto shown = static_cast<int>(next.names().indexOf(m_document.environment().name));
        if (shown < 0)
            return madeIn;
        Project comparable = next;
        comparable.findings = m_document.project().findings;
        const bool isSeen =
            comparable.environment(shown) != m_document.project().environment(m_document.activeEnvironment());
        return isSeen ? shown : madeIn;
    }

    Document &m_document;
    Project m_before;
    Project m_after;
    int m_shownBefore;
    int m_shownAfter;
    bool m_isNew = true;
    QString m_mergeKey;
    QElapsedTimer m_sinceChange;
};

Document::Document(Prompts &prompts, QObject *parent)
    : QObject(parent), m_prompts(prompts), m_analysis(std::make_shared<Analysis>(ValuesInput())), m_latest(m_analysis)
{}

Document::~Document()
{
    // The steps tell this object when they go, and views may be gone already.
    m_undo.blockSignals(true);
    m_undo.clear();
}

void Document::setActiveLayer(int layer)
{
    if (layer < 0 || layer >= std::ssize(layers()) || std::exchange(m_activeLayer, layer) == layer)
        return;
    emit activeLayerChanged();
    emit analysisChanged();
}

void Document::showWorkload(const QString &file)
{
    if (std::exchange(m_shownWorkload, file) != file)
        emit activeLayerChanged();
}

int Document::shownDocument() const
{
    const std::vector<ValuesSource> &files = m_environment.workloads.files;
    const auto shown = std::ranges::find(files, m_shownWorkload, &ValuesSource::name);
    return shown == files.end() ? m_activeLayer : static_cast<int>(std::ssize(layers()) + (shown - files.begin()));
}

ValuesSource Document::shownSource() const
{
    if (showsWorkload())
        return m_environment.workloads.files[static_cast<size_t>(shownDocument()) - layers().size()];
    return isOpen() ? layers()[static_cast<size_t>(m_activeLayer)] : ValuesSource();
}

void Document::setActiveEnvironment(int index)
{
    if (index >= 0 && index < m_project.size() && index != m_activeEnvironment)
        load(m_project, index);
}

void Document::reset(Project project)
{
    m_undo.clear();
    m_project.findings = project.findings;
    load(std::move(project), 0, true);
}

void Document::change(const QString &label, const Environment &changed, const QString &mergeKey)
{
    changeProject(label, m_project.with(m_activeEnvironment, changed), m_activeEnvironment, mergeKey);
}

void Document::changeProject(const QString &label, Project project, int environment, const QString &mergeKey)
{
    if (project != m_project)
        m_undo.push(new Step(*this, label, std::move(project), environment, mergeKey));
}

void Document::setProjectFindings(const std::shared_ptr<const Findings> &findings)
{
    if (std::exchange(m_project.findings, findings) != findings)
        load(m_project, m_activeEnvironment);
}

void Document::typeText(int place, const QByteArray &utf8, const QString &label)
{
    std::vector<ValuesSource> documents = m_environment.documents();
    documents.at(static_cast<size_t>(place)).text.utf8 = utf8;
    Environment changed = m_environment;
    changed.setDocuments(documents);
    if (label.isEmpty())
        change(tr("Typing"), changed, QStringLiteral("text %1").arg(place));
    else
        change(label, changed);
}

bool Document::edit(const QString &label, const FormEdit &formEdit, const QString &mergeKey)
{
    const auto unrefusable = [&](LayerEdit &edit) {
        formEdit(edit);
        return Result<void>();
    };
    return tryEdit(label, unrefusable, mergeKey);
}

bool Document::tryEdit(const QString &label, const RefusableEdit &formEdit, const QString &mergeKey)
{
    if (!isOpen())
        return false;
    // Read afresh: the analysis may be a keystroke behind.
    const Values values = Values::read(m_environment.values);
    if (!values.errors.empty()) {
        emit failed(values.errors.front());
        return false;
    }
    Environment changed = m_environment;
    changed.values.layers = values.layers;
    ValuesSource &layer = changed.values.layers.at(static_cast<size_t>(m_activeLayer));
    LayerEdit layerEdit(values, m_activeLayer);
    const Result<EditedYaml> edited =
        formEdit(layerEdit).and_then([&] { return applyEdits(layer.yaml, layerEdit.edits()); });
    if (!edited)
        emit failed(edited.error());
    if (!edited || !confirmSharedEdit(edited->sharedAnchors)) {
        emit analysisChanged();
        return false;
    }
    layer.text.utf8 = edited->file->text;
    layer.yaml = edited->file;
    change(label, changed, mergeKey);
    return true;
}

bool Document::confirmSharedEdit(const QStringList &anchors)
{
    return anchors.isEmpty()
           || m_prompts.confirm(tr("This value is shared through the anchor &%1.").arg(anchors.join(", &")),
                                tr("Only this place will change; the others keep their value. To change them all, "
                                   "edit the anchor in the YAML."),
                                tr("Change only here"));
}

void Document::setPools(const QString &label, const NodePools &pools)
{
    Environment changed = m_environment;
    changed.pools = pools;
    change(label, changed);
}

bool Document::applyFix(const Fix &fix, const QString &mergeKey)
{
    const Result<std::vector<ValuesSource>> fixed = withFix(m_environment.documents(), fix);
    if (!fixed) {
        emit failed(fixed.error());
        return false;
    }
    Environment changed = m_environment;
    changed.setDocuments(*fixed);
    change(fix.title, changed, mergeKey);
    return true;
}

void Document::addEmptyLayer()
{
    Environment changed = m_environment;
    changed.values.layers.push_back({.name = environments::unusedFileName(m_project, "overlay")});
    change(tr("Add values file"), changed);
}

void Document::moveLayer(int from, int to)
{
    Environment changed = m_environment;
    std::vector<ValuesSource> &reordered = changed.values.layers;
    const ValuesSource moving = reordered.at(static_cast<size_t>(from));
    reordered.erase(reordered.begin() + from);
    reordered.insert(reordered.begin() + to, moving);
    change(tr("Reorder values files"), changed);
    setActiveLayer(to);
}

void Document::renameLayer(const QString &from, const QString &to)
{
    for (Step *step : m_steps)
        step->renameLayer(from, to);
    m_project.renameSource(from, to);
    if (m_shownWorkload == from)
        m_shownWorkload = to;
    load(m_project, m_activeEnvironment);
}

void Document::setExactChart(const std::shared_ptr<const ExactChart> &chart)
{
    if (std::exchange(m_environment.values.exactChart, chart) != chart)
        load(m_project, m_activeEnvironment);
}

void Document::load(Project project, int environment, bool isAnotherDocument)
{
    // They describe the file on disk, which undo does not change.
    project.findings = m_project.findings;
    m_project = std::move(project);
    m_activeEnvironment = environment;
    const Environment former = std::exchange(m_environment, m_project.environment(environment));
    const bool isAnother = isAnotherDocument || former.name != m_environment.name;
    const bool layersChange = isAnother || former.values.layers.size() != layers().size();
    if (isAnother)
        m_latest = m_analysis = std::make_shared<Analysis>(ValuesInput());
    else
        m_environment.values.exactChart = former.values.exactChart;
    if (layersChange)
        m_activeLayer = std::max(static_cast<int>(layers().size()) - 1, 0);
    // Fixes name files by position.
    const bool filesChange = layersChange || former.workloads.files.size() != m_environment.workloads.files.size();
    if (filesChange)
        m_findings.clear();
    m_checking.cancel();
    m_analysing.start([this, input = m_environment.values](const std::stop_token &) {
        const AnalysisPtr analysis = std::make_shared<Analysis>(input);
        return [this, analysis] { accept(analysis); };
    });
    emit inputChanged();
    if (isAnother)
        emit wasReset();
    if (filesChange)
        emit findingsChanged();
}

void Document::accept(const AnalysisPtr &analysis)
{
    m_environment.values = analysis->input();
    m_project.takeSources(layers());
    m_latest = analysis;
    if (analysis->values().errors.empty())
        m_analysis = analysis;
    m_checking.start([this, analysis, environment = m_environment](const std::stop_token &stop) {
        return [this, findings = analysis->values().layers.empty() ? Findings()
                                                                   : checkEnvironment(environment, *analysis, stop)] {
            m_findings = findings;
            emit findingsChanged();
        };
    });
    emit analysisChanged();
}

Value Document::valuesAtActiveLayer() const
{
    const Values &values = m_analysis->values();
    return values.effectiveBelow(std::min(m_activeLayer + 1, static_cast<int>(values.layers.size())));
}

QString Document::shadowNote(const Path &path) const
{
    const std::optional<Origin> shadow = m_analysis->values().shadowOver(m_activeLayer, path);
    return shadow ? tr("Overridden by %1, which comes later.").arg(shadow->shortText()) : QString();
}

void Document::setShowsSecrets(bool shows)
{
    m_showsSecrets = shows;
    emit analysisChanged();
}

Redactor Document::redactor() const
{
    return m_showsSecrets ? Redactor::revealing() : m_analysis->redactor();
}

} // namespace pw
