#pragma once

#include "chart/analysis/Analysis.h"
#include "chart/values/LayerEdit.h"
#include "document/LatestJob.h"
#include "document/Prompts.h"
#include "project/Project.h"

#include <QUndoStack>

namespace pw {

/// Owns the open project and the one undo stack, and keeps an analysis of the shown environment current.
/// Forms and the YAML pane are views of it.
class Document : public QObject {
    Q_OBJECT

public:
    using FormEdit = std::function<void(LayerEdit &)>;
    using RefusableEdit = std::function<Result<void>(LayerEdit &)>;

    explicit Document(Prompts &prompts, QObject *parent = nullptr);
    ~Document() override;
    Q_DISABLE_COPY_MOVE(Document)

    [[nodiscard]] const Project &project() const { return m_project; }
    [[nodiscard]] int activeEnvironment() const { return m_activeEnvironment; }
    /// Not an undo step. The history and unsaved edits stay.
    void setActiveEnvironment(int index);
    /// The one that the pages show.
    [[nodiscard]] const Environment &environment() const { return m_environment; }
    [[nodiscard]] const std::vector<ValuesSource> &layers() const { return m_environment.values.layers; }
    [[nodiscard]] bool isOpen() const { return !layers().empty(); }
    /// The layer that forms edit and the YAML pane shows.
    [[nodiscard]] int activeLayer() const { return m_activeLayer; }
    void setActiveLayer(int layer);
    /// Puts this workload file into the YAML pane; an empty name brings the active layer back.
    void showWorkload(const QString &file);
    /// The place of what the YAML pane shows among the environment's documents().
    [[nodiscard]] int shownDocument() const;
    [[nodiscard]] bool showsWorkload() const { return isOpen() && shownDocument() >= std::ssize(layers()); }
    /// Empty while nothing is open.
    [[nodiscard]] ValuesSource shownSource() const;
    QUndoStack &undoStack() { return m_undo; }
    Prompts &prompts() { return m_prompts; }

    /// Starts afresh, with no history.
    void reset(Project project);
    /// One undo step. Steps with the same `mergeKey` that follow each other closely become one.
    void change(const QString &label, const Environment &changed, const QString &mergeKey = {});
    /// One undo step, after which that environment is shown.
    void changeProject(const QString &label, Project project, int environment, const QString &mergeKey = {});
    /// After the project file was written and read again. Not an undo step.
    void setProjectFindings(const std::shared_ptr<const Findings> &findings);
    /// `place` is one among the environment's documents(). Typing merges into one step, unless this has a label.
    void typeText(int place, const QByteArray &utf8, const QString &label = {});
    /// Edits the active layer by path. False if it was refused, which failed() then explains, or cancelled.
    bool edit(const QString &label, const FormEdit &formEdit, const QString &mergeKey = {});
    /// The same for an edit that may itself fail.
    bool tryEdit(const QString &label, const RefusableEdit &formEdit, const QString &mergeKey = {});
    void setPools(const QString &label, const NodePools &pools);
    bool applyFix(const Fix &fix, const QString &mergeKey = {});
    void addEmptyLayer();
    void moveLayer(int from, int to);
    /// Gives a layer another name, in the history too. Not an undo step.
    void renameLayer(const QString &from, const QString &to);

    /// What Helm has rendered; null for the built-in rules. Not an undo step, and undo leaves it alone.
    void setExactChart(const std::shared_ptr<const ExactChart> &chart);

    /// The newest analysis in which every file could be read. Never null.
    [[nodiscard]] const AnalysisPtr &analysis() const { return m_analysis; }
    /// The newest analysis of all, which the findings belong to once it is settled.
    [[nodiscard]] const AnalysisPtr &latest() const { return m_latest; }
    /// A file cannot be read now, so analysis() is out of date and forms are read-only.
    [[nodiscard]] bool isBroken() const { return m_latest != m_analysis; }
    [[nodiscard]] bool isSettled() const { return !m_analysing.isBusy() && !m_checking.isBusy(); }
    [[nodiscard]] const Findings &findings() const { return m_findings; }
    /// The effective values as far as the active layer, which is what forms show.
    [[nodiscard]] Value valuesAtActiveLayer() const;
    /// Names the later file or flag that overrides the active layer at this path; empty if none does.
    [[nodiscard]] QString shadowNote(const Path &path) const;

    [[nodiscard]] bool showsSecrets() const { return m_showsSecrets; }
    void setShowsSecrets(bool shows);
    [[nodiscard]] Redactor redactor() const;

signals:
    /// Text, the list of layers or a setting has changed; analysisChanged() follows.
    void inputChanged();
    /// Whatever views show of the values may be different: also sent for the active layer and for secrets.
    void analysisChanged();
    void findingsChanged();
    /// Another environment or document, or none, has taken the place of the former.
    void wasReset();
    /// Also when a workload takes its place in the YAML pane, or leaves it.
    void activeLayerChanged();
    void failed(const pw::Error &error);
    /// A view asks for a place in the text to be shown.
    void revealRequested(const pw::Origin &origin);

private:
    class Step;

    void load(Project project, int environment, bool isAnotherDocument = false);
    void accept(const AnalysisPtr &analysis);
    [[nodiscard]] bool confirmSharedEdit(const QStringList &anchors);

    Prompts &m_prompts;
    Project m_project;
    int m_activeEnvironment = 0;
    Environment m_environment;
    int m_activeLayer = 0;
    QString m_shownWorkload;
    bool m_showsSecrets = false;
    AnalysisPtr m_analysis;
    AnalysisPtr m_latest;
    Findings m_findings;
    QUndoStack m_undo;
    std::vector<Step *> m_steps;
    LatestJob m_analysing{this};
    LatestJob m_checking{this};
};

} // namespace pw
