#include "pages/deploy/ReleaseTab.h"

#include "operations/helm/Drift.h"
#include "operations/helm/DriftAdoption.h"
#include "operations/helm/OperatorHealth.h"
#include "pages/deploy/RevisionsDialog.h"
#include "widgets/CodeView.h"

namespace pw {

ReleaseTab::ReleaseTab(Document &document, ClusterJobs &jobs)
    : m_document(document), m_jobs(jobs), m_state(new Banner("releaseState")),
      m_history(new RowView("history", {tr("Revision"), tr("Updated"), tr("Status"), tr("Chart"), tr("Description")})),
      m_driftNote(new Banner("driftNote")), m_drift(new CodeView("drift", CodeView::Language::Diff)),
      m_compare(parts::action("compareRevisions", tr("Compare…"), "compare", this, [this] { compare(); })),
      m_rollback(parts::action("rollback", tr("Roll back to this revision…"), "reset", this,
                               [this] { emit rollbackRequested(m_history->currentRow().key.toInt()); })),
      m_uninstall(parts::action("uninstall", tr("Uninstall…"), "remove", this, [this] { emit uninstallRequested(); }))
{
    m_history->setAccessibleName(tr("History"));
    m_history->setEmptyText(tr("The release's revisions appear here."));
    m_drift->setAccessibleName(tr("Drift"));
    QVBoxLayout *layout = parts::column(this);
    layout->addLayout(
        parts::row({parts::pushButton("readRelease", tr("Refresh"), this, [this] { read(); }), parts::button(m_compare),
                    parts::button(m_rollback), nullptr, parts::button(m_uninstall)}));
    layout->addWidget(m_state);
    layout->addWidget(m_history, 2);
    layout->addWidget(m_driftNote);
    layout->addWidget(m_drift, 3);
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
    m_state->display(Severity::Info, tr("Refresh reads the release from the cluster."));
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
                return (found.exists() ? OperatorHealth::read(kube, target, task) : OperatorHealth())
                    .map([&](const OperatorHealth &health) { return State(found, health); });
            });
        },
        [this](const State &state) {
            m_installation = state.first;
            showHistory(state.second.deployments + state.second.causes, state.second.isReady);
            showDrift();
        });
}

void ReleaseTab::showHistory(const QStringList &health, bool isReady)
{
    const Installation &installation = m_installation.value();
    const bool isWell = !installation.exists() || (isReady && installation.history.back().status == u"deployed");
    m_state->display(isWell ? Severity::Info : Severity::Warning, (installation.statusLines() + health).join(u'\n'));
    const Redactor redactor = installation.redactor();
    std::vector<TableRow> rows;
    for (const Release &release : installation.history)
        rows.push_back({.key = QString::number(release.revision),
                        .cells = {TableCell::number(release.revision), release.updatedText(), release.status,
                                  release.chartVersion, redactor.masked(release.description)}});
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
}

void ReleaseTab::showDrift()
{
    QString text;
    m_driftNote->clear();
    if (m_installation && m_installation->exists()) {
        const Redactor redactor = m_document.redactor().with(m_installation->redactor());
        const Differences edits = driftOf(*m_installation, redactor);
        const QString valuesDiff = valuesDrift(*m_installation, m_document.environment().values, redactor);
        text = differencesText(edits)
               + (valuesDiff.isEmpty() ? QString()
                                       : "--- " + tr("From the release's values to these") + u'\n' + valuesDiff);
        if (!edits.empty())
            m_driftNote->display(Severity::Warning,
                                 tr("The ConfigMaps were edited directly. A deploy overwrites what the values lack."),
                                 tr("Adopt into values"), [this] { adopt(); });
        else
            m_driftNote->display(
                Severity::Info,
                valuesDiff.isEmpty()
                    ? tr("No drift: ConfigMaps, release and these values agree.")
                    : tr("The ConfigMaps are as the release wrote them. These values are not deployed yet."));
    }
    m_drift->setBytes(text.toUtf8());
    m_drift->setVisible(!text.isEmpty());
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
