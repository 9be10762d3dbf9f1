#include "pages/deploy/ReleaseTab.h"

#include "operations/ProposalPanel.h"
#include "operations/helm/Drift.h"
#include "operations/helm/DriftAdoption.h"
#include "operations/helm/OperatorHealth.h"
#include "pages/deploy/RevisionsDialog.h"
#include "theme/Card.h"
#include "theme/EmptyState.h"
#include "theme/Pill.h"

namespace pw {

namespace {

theme::Role roleOfRevision(const Release &release)
{
    if (release.status == u"deployed")
        return theme::Role::Added;
    return release.hasCompleted() ? theme::Role::Muted
           : release.isPending()  ? theme::Role::Warning
                                  : theme::Role::Error;
}

} // namespace

ReleaseTab::ReleaseTab(Document &document, ClusterJobs &jobs)
    : m_document(document), m_jobs(jobs), m_revision(new Pill), m_chart(new Pill), m_health(new Pill),
      m_state(new Banner("releaseState")),
      m_history(new RowView("history", {tr("Revision"), tr("Updated"), tr("Status"), tr("Chart"), tr("Description")})),
      m_driftNote(new Banner("driftNote")), m_drift(new ProposalPanel), m_calm(new EmptyState("compare", {}, {})),
      m_calmCard(new Card({}, m_calm)), m_historyCard(new Card(tr("History"), m_history)),
      m_compare(parts::action("compareRevisions", tr("Compare…"), "compare", this, [this] { compare(); })),
      m_rollback(parts::action("rollback", tr("Roll back to this revision…"), "reset", this,
                               [this] { emit rollbackRequested(m_history->currentRow().key.toInt()); })),
      m_uninstall(parts::action("uninstall", tr("Uninstall…"), "remove", this, [this] { emit uninstallRequested(); }))
{
    m_history->setAccessibleName(tr("History"));
    m_history->setEmptyText(tr("The release's revisions appear here."));
    m_historyCard->addActions({parts::button(m_compare), parts::button(m_rollback)});
    m_historyCard->body()->setContentsMargins(theme::wide, theme::tight, theme::wide, theme::gap);
    m_historyCard->body()->setSpacing(0);
    m_health->setObjectName("releaseHealth");
    m_calm->setObjectName("noDrift");
    QVBoxLayout *layout = parts::column(this);
    layout->addLayout(
        parts::row({m_revision, m_chart, m_health, nullptr,
                    parts::button(parts::action("readRelease", tr("Refresh"), "reset", this, [this] { read(); })),
                    parts::button(m_uninstall)}));
    layout->addWidget(m_state);
    layout->addWidget(m_driftNote);
    layout->addWidget(m_calmCard, 3);
    layout->addWidget(m_drift, 3);
    layout->addWidget(m_historyCard, 2);

    connect(m_history, &RowView::rowActivated, m_compare, &QAction::trigger);
    connect(m_history, &RowView::currentRowChanged, this, &ReleaseTab::updateActions);
    connect(&document, &Document::analysisChanged, this, [this] {
        if (isVisible())
            showDrift();
    });
    forget();
}

void ReleaseTab::forget()
{
    m_installation.reset();
    m_history->setRows({});
    m_state->clear();
    for (Pill *pill : {m_revision, m_chart, m_health})
        pill->display({}, theme::Role::Muted);
    showDrift();
    updateActions();
}

void ReleaseTab::readIfUnread()
{
    m_installation ? showDrift() : read();
}

void ReleaseTab::read()
{
    using State = std::pair<Installation, OperatorHealth>;
    m_jobs.start(
        tr("Reading the release…"), TaskRunner::Effect::Reads,
        [](const KubeClient &kube, const Target &target, const Task &task) {
            return Installation::read(kube, target, task).and_then([&](const Installation &found) {
                return (found.checkIsPresent() ? OperatorHealth::read(kube, target, task) : OperatorHealth())
                    .map([&](const OperatorHealth &health) { return State(found, health); });
            });
        },
        [this](const State &state) {
            m_installation = state.first;
            showState(state.second);
            showHistory();
            showDrift();
        });
}

void ReleaseTab::showState(const OperatorHealth &health)
{
    using theme::Role;
    const Installation &installation = m_installation.value();
    const bool isPresent = installation.checkIsPresent().has_value();
    const bool hasRelease = installation.exists();
    m_revision->display(hasRelease ? tr("revision %1 · %2").arg(installation.revision()).arg(installation.status())
                                   : QString(),
                        hasRelease ? roleOfRevision(installation.history.back()) : Role::Muted);
    m_chart->display(isPresent && !installation.chartVersion().isEmpty()
                         ? tr("chart %1").arg(installation.chartVersion())
                         : QString(),
                     Role::Muted);
    m_health->display(!isPresent       ? QString()
                      : health.isReady ? tr("Operator ready")
                                       : tr("Operator not ready"),
                      health.isReady ? Role::Added : Role::Error);
    // The pills say what a release's first line does.
    QStringList lines = isPresent ? installation.statusLines().mid(hasRelease ? 1 : 0) : QStringList();
    if (isPresent && !health.isReady)
        lines << health.deployments << health.causes;
    const bool isWell = health.isReady && (!hasRelease || installation.status() == u"deployed");
    m_state->display(isWell ? Severity::Info : Severity::Warning, lines.join(u' '));
}

void ReleaseTab::showHistory()
{
    const Installation &installation = m_installation.value();
    const Redactor redactor = installation.redactor();
    std::vector<TableRow> rows;
    for (const Release &release : installation.history)
        rows.push_back({.key = QString::number(release.revision),
                        .cells = {TableCell::number(release.revision), release.updatedText(),
                                  TableCell::pill(release.status, roleOfRevision(release)), release.chartVersion,
                                  redactor.masked(release.description)}});
    std::ranges::reverse(rows);
    m_history->setRows(std::move(rows));
    m_history->setCurrentPosition(std::min(1, m_history->rowCount() - 1));
    updateActions();
}

void ReleaseTab::updateActions()
{
    m_compare->setEnabled(m_history->rowCount() > 1);
    m_compare->setToolTip(tr("Shows what differs between any two revisions."));
    m_rollback->setEnabled(m_history->currentPosition() > 0);
    m_rollback->setToolTip(tr("Select an earlier revision, and see the plan first."));
    m_uninstall->setEnabled(m_installation && m_installation->exists());
    m_historyCard->setVisible(m_history->rowCount() > 0);
}

void ReleaseTab::showDrift()
{
    m_driftNote->clear();
    bool isCalm = true;
    if (!m_installation) {
        m_calm->display(tr("The release has not been read"), tr("Refresh reads it from the cluster."));
    } else if (const Result<void> found = m_installation->checkIsPresent(); !found) {
        m_calm->display(tr("The operator is not installed"), found.error().message);
    } else {
        const Redactor redactor = m_document.redactor().with(m_installation->redactor());
        const Proposal report = driftReport(*m_installation, m_document.environment().values, redactor);
        isCalm = report.changesNothing && report.checks().empty();
        m_calm->display(tr("No drift"),
                        tr("The objects in the cluster agree with what was deployed, and so do these values."));
        m_drift->setOutline(Outline::of(report), report.checks());
        adviseOnDrift(*m_installation, !report.sections.front().objects.empty());
    }
    m_calmCard->setVisible(isCalm);
    m_drift->setVisible(!isCalm);
}

void ReleaseTab::adviseOnDrift(const Installation &installation, bool hasDrift)
{
    if (!hasDrift)
        return;
    if (installation.isAppliedWithoutHelm())
        m_driftNote->display(Severity::Warning,
                             tr("Objects were edited after they were applied. Apply them again to repair them."));
    else if (hasAdoptableDrift(installation))
        m_driftNote->display(
            Severity::Warning,
            tr("Instance types or patches were edited in the cluster. A deploy overwrites what the values lack."),
            tr("Adopt into values"), [this] { adopt(); });
    else
        m_driftNote->display(Severity::Warning,
                             tr("Objects were deleted or edited in the cluster. A deploy repairs them."),
                             tr("Plan a deploy"), [this] { emit deployRequested(); });
}

void ReleaseTab::compare()
{
    if (m_installation)
        new RevisionsDialog(window(), *m_installation, m_history->currentRow().key.toInt(), m_document.showsSecrets());
}

void ReleaseTab::adopt()
{
    QStringList notes;
    const bool adopted = m_installation && m_document.edit(tr("Adopt drift"), [&](LayerEdit &edit) {
        notes = adoptDrift(*m_installation, edit);
    });
    if (adopted)
        m_jobs.report(notes.isEmpty() ? Severity::Info : Severity::Warning,
                      notes.isEmpty()
                          ? tr("The values now hold the direct edits. Deploy them to make the release agree.")
                          : notes.join(u'\n'));
}

} // namespace pw
