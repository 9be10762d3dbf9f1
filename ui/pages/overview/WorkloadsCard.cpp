#include "pages/overview/WorkloadsCard.h"

#include "checks/workloads/WorkloadChange.h"
#include "checks/workloads/WorkloadChecks.h"
#include "itemmodels/RowView.h"
#include "operations/helm/Installation.h"
#include "operations/live/ClusterState.h"
#include "widgets/ProspectCell.h"

#include <QBoxLayout>
#include <QFileInfo>

namespace pw {
namespace {

struct JudgedWorkload {
    QString file;
    Attempt attempt;
    /// Empty unless the edits stop or start it.
    QString change;
    bool fallsBack = false;
};

/// Those that the edits change come first, and then those that fail.
std::vector<JudgedWorkload> judgeWorkloads(const Environment &now, const Analysis &analysis, const Analysis &before,
                                           const Surroundings &earlier, const std::stop_token &stop)
{
    const std::vector<WorkloadChange> changes = workloadChanges(before, earlier, analysis, now.surroundings(), stop);
    WorkloadJudge judge(analysis, now.pools, stop);
    std::vector<JudgedWorkload> judged;
    for (const ValuesSource &file : now.workloads.files) {
        const auto change = std::ranges::find(changes, file.name, &WorkloadChange::file);
        const WorkloadDocument document = WorkloadDocument::read(file);
        if (const std::optional<Attempt> attempt = attemptHere(judge, document, now.workloads)) {
            judged.push_back({file.name, *attempt, change == changes.end() ? QString() : change->sentence(now.name),
                              document.isAccepted() && document.spec.configs.size() > 1});
        }
    }
    std::ranges::stable_sort(judged, std::greater(), [](const JudgedWorkload &each) {
        return std::pair(!each.change.isEmpty(), each.attempt.prospect);
    });
    return judged;
}

TableRow rowOfJudged(const JudgedWorkload &judged)
{
    const bool fails = judged.attempt.prospect == Prospect::Fails;
    const theme::Role changeRole = fails ? theme::Role::Error : theme::Role::Added;
    QStringList said{judged.change, judged.attempt.reasons.value(0)};
    if (fails && judged.fallsBack)
        said << WorkloadsCard::tr("It names other cloud resources too.");
    return {
        .key = judged.file,
        .cells = {
            QFileInfo(judged.file).fileName(), prospectCell(judged.attempt.prospect, judged.attempt.reasons),
            TableCell(said.join(u' ').trimmed()).withColor(judged.change.isEmpty() ? theme::Role::Muted : changeRole)}};
}

} // namespace

WorkloadsCard::WorkloadsCard(Document &document, Workspace &workspace, LiveSession &live)
    : Card(tr("Workloads")), m_document(document), m_workspace(workspace), m_live(live),
      m_list(new RowView("overviewWorkloads", QStringList(3)))
{
    m_list->setAccessibleName(tr("Workloads"));
    m_list->setHeaderHidden(true);
    m_list->setEmptyText(tr("No workload is sent to this environment."));
    body()->addWidget(m_list);
    connect(m_list, &RowView::rowActivated, this, [this] { emit workloadChosen(m_list->currentRow().key); });
    connect(&workspace, &Workspace::saved, this, [this] {
        m_judged = {};
        refresh();
    });
}

void WorkloadsCard::refresh()
{
    const Environment &now = m_document.environment();
    const ClusterStatePtr state = m_live.snapshot();
    std::shared_ptr<const Installation> release = state ? state->operatorState.installation : nullptr;
    if (release && !release->hasRun())
        release = nullptr;
    setHidden(now.workloads.files.empty());
    if (const decltype(m_judged) asked(release, m_document.analysis());
        isHidden() || std::exchange(m_judged, asked) == asked)
        return;
    const Project saved = m_workspace.savedProject();
    const auto place = static_cast<int>(saved.names().indexOf(now.name));
    const Environment earlier =
        place >= 0 || !saved.hasNamedEnvironments() ? saved.environment(std::max(place, 0)) : now;
    m_judging.start([this, now, earlier, release, analysis = m_document.analysis()](const std::stop_token &stop) {
        const AnalysisPtr before =
            release ? analysisOf(release->deployed(), release->live) : std::make_shared<Analysis>(earlier.values);
        return [this, isRelease = release != nullptr,
                judged = judgeWorkloads(now, *analysis, *before, earlier.surroundings(), stop)] {
            constexpr int mostRowsInView = 5;
            std::vector<TableRow> rows;
            std::ranges::transform(judged, std::back_inserter(rows), rowOfJudged);
            m_list->setRows(std::move(rows));
            m_list->fitHeightToRows(mostRowsInView);
            setNote(isRelease ? tr("Changes are since the release") : tr("Changes are since the last save"));
        };
    });
}

} // namespace pw
