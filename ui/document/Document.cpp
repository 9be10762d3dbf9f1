#include "document/Document.h"

#include "checks/Checks.h"
#include "checks/Fixing.h"

#include <QElapsedTimer>

namespace pw {
namespace {

/// History keeps text only: a parse tree for every step would be many times its size.
Environment withoutParseTrees(Environment input)
{
    for (ValuesSource &layer : input.values.layers)
        layer.yaml = nullptr;
    return input;
}

void rename(Environment &input, const QString &from, const QString &to)
{
    for (ValuesSource &layer : input.values.layers)
        layer.name = layer.name == from ? to : layer.name;
}

} // namespace

class Document::Step : public QUndoCommand {
public:
    Step(Document &document, const QString &label, Environment after, QString mergeKey)
        : QUndoCommand(label), m_document(document), m_before(withoutParseTrees(document.environment())),
          m_after(std::move(after)), m_mergeKey(std::move(mergeKey))
    {
        m_sinceChange.start();
        m_document.m_steps.push_back(this);
    }
    ~Step() override { std::erase(m_document.m_steps, this); }
    Q_DISABLE_COPY_MOVE(Step)

    void undo() override { m_document.load(m_before); }
    void redo() override { m_document.load(std::exchange(m_after, withoutParseTrees(m_after))); }
    [[nodiscard]] int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand *other) override
    {
        constexpr int pauseMs = 2000;
        const auto *next = dynamic_cast<const Step *>(other);
        if (next->m_mergeKey != m_mergeKey || m_sinceChange.hasExpired(pauseMs))
            return false;
        m_after = next->m_after;
        m_sinceChange.start();
        setObsolete(m_after == m_before);
        return true;
    }

    void renameLayer(const QString &from, const QString &to)
    {
        rename(m_before, from, to);
        rename(m_after, from, to);
    }

private:
    Document &m_document;
    Environment m_before;
    Environment m_after;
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

void Document::reset(Environment input)
{
    m_undo.clear();
    m_input = {};
    m_findings.clear();
    m_latest = m_analysis = std::make_shared<Analysis>(ValuesInput());
    load(std::move(input));
    emit wasReset();
    emit findingsChanged();
}

void Document::change(const QString &label, Environment input, const QString &mergeKey)
{
    if (input != m_input)
        m_undo.push(new Step(*this, label, std::move(input), mergeKey));
}

void Document::typeText(int layer, const QByteArray &utf8)
{
    Environment changed = m_input;
    changed.values.layers.at(static_cast<size_t>(layer)).text.utf8 = utf8;
    change(tr("Typing"), std::move(changed), QStringLiteral("text %1").arg(layer));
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
    const Values values = Values::read(m_input.values);
    if (!values.errors.empty()) {
        emit failed(values.errors.front());
        return false;
    }
    Environment changed = m_input;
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
    change(label, std::move(changed), mergeKey);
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
    Environment changed = m_input;
    changed.pools = pools;
    change(label, std::move(changed));
}

bool Document::applyFix(const Fix &fix)
{
    const Result<std::vector<ValuesSource>> fixed = withFix(layers(), fix);
    if (!fixed) {
        emit failed(fixed.error());
        return false;
    }
    Environment changed = m_input;
    changed.values.layers = *fixed;
    change(fix.title, std::move(changed));
    return true;
}

void Document::addEmptyLayer()
{
    QString name = "overlay.yaml";
    for (int number = 2; std::ranges::count(layers(), name, &ValuesSource::name) > 0; ++number)
        name = QStringLiteral("overlay-%1.yaml").arg(number);
    Environment changed = m_input;
    changed.values.layers.push_back({name, {}, {}});
    change(tr("Add values file"), std::move(changed));
}

void Document::moveLayer(int from, int to)
{
    Environment changed = m_input;
    std::vector<ValuesSource> &reordered = changed.values.layers;
    const ValuesSource moving = reordered.at(static_cast<size_t>(from));
    reordered.erase(reordered.begin() + from);
    reordered.insert(reordered.begin() + to, moving);
    change(tr("Reorder values files"), std::move(changed));
    setActiveLayer(to);
}

void Document::renameLayer(const QString &from, const QString &to)
{
    for (Step *step : m_steps)
        step->renameLayer(from, to);
    rename(m_input, from, to);
    load(m_input);
}

void Document::setExactChart(const std::shared_ptr<const ExactChart> &chart)
{
    if (std::exchange(m_input.values.exactChart, chart) != chart)
        load(m_input);
}

void Document::load(Environment input)
{
    input.values.exactChart = m_input.values.exactChart;
    const bool layersChange = input.values.layers.size() != layers().size();
    m_input = std::move(input);
    if (layersChange) {
        m_activeLayer = std::max(static_cast<int>(layers().size()) - 1, 0);
        // Their fixes name layers by position.
        m_findings.clear();
    }
    m_checking.cancel();
    m_analysing.start([this, input = m_input.values](const std::stop_token &) {
        const AnalysisPtr analysis = std::make_shared<Analysis>(input);
        return [this, analysis] { accept(analysis); };
    });
    emit inputChanged();
    if (layersChange)
        emit findingsChanged();
}

void Document::accept(const AnalysisPtr &analysis)
{
    m_input.values = analysis->input();
    m_latest = analysis;
    if (analysis->values().errors.empty())
        m_analysis = analysis;
    m_checking.start([this, analysis, surroundings = m_input.surroundings()](const std::stop_token &stop) {
        return [this,
                findings = analysis->values().layers.empty() ? Findings() : runChecks(*analysis, surroundings, stop)] {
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
