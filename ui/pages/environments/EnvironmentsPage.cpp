#include "pages/environments/EnvironmentsPage.h"

#include "pages/environments/FleetRows.h"
#include "project/ProjectChecks.h"
#include "widgets/Parts.h"

#include "theme/Card.h"
#include "theme/EmptyState.h"
#include <QHeaderView>
#include <QStackedWidget>

namespace pw {
namespace {

/// The findings that are worth a line, then the clusters that could not be read.
Findings problemsOf(const FleetFollower &follower)
{
    Findings problems = bySeverity(findingsOf(follower.fleet()));
    std::erase_if(problems, [](const Finding &finding) { return finding.severity == Severity::Info; });
    for (const EnvironmentSummary &summary : follower.fleet()) {
        const FleetFollower::LiveAnswer *answer = follower.liveAnswer(summary.environment);
        if (answer != nullptr && answer->state && !*answer->state)
            problems.push_back({.severity = Severity::Warning,
                                .message = answer->state->error().text(),
                                .environment = summary.environment.name});
    }
    return problems;
}

} // namespace

EnvironmentsPage::EnvironmentsPage(Document &document, FleetFollower &follower, const ClusterSession &cluster)
    : Page(document), m_follower(follower), m_cluster(cluster), m_views(new QStackedWidget),
      m_matrix(new RowView("environmentMatrix", {{}})),
      m_problems(new RowView("environmentProblems", {tr("Environment"), tr("Place"), tr("Problem")})),
      m_read(parts::pushButton("readClusters", {}, this, [this] {
          if (m_follower.isReading())
              m_follower.stopReading();
          else
              m_follower.readClusters({.kubeconfig = m_cluster.kubeconfig()});
      }))
{
    m_views->addWidget(makeInvitation());
    m_views->addWidget(makeTables());
    startLayout(tr("Environments"), tr("Every cluster side by side, and what unsaved edits do to each."))
        ->addWidget(m_views, 1);
    header().addActions({m_read});
    connect(&follower, &FleetFollower::changed, this, &EnvironmentsPage::refreshIfVisible);
}

QAction *EnvironmentsPage::command(const QString &name, const QString &text, const QString &icon)
{
    return parts::action(name + "Button", text, icon, this, [this, name] { emit commandRequested(name); });
}

QWidget *EnvironmentsPage::makeInvitation()
{
    return new Card({}, new EmptyState("environments", tr("One project for every cluster"),
                                       tr("Environments such as dev and prod share base files. Each adds its own "
                                          "values, chart version, node pools "
                                          "and target, and you see here what an edit does to all of them."),
                                       {parts::primaryButton("firstEnvironment", tr("Add an environment…"), this,
                                                             [this] { emit commandRequested("addEnvironment"); })}));
}

QWidget *EnvironmentsPage::makeTables()
{
    m_matrix->setAccessibleName(tr("Environments"));
    m_matrix->setEmptyText(tr("Checking the environments…"));
    m_matrix->setRootIsDecorated(true);
    m_matrix->setIndentation(theme::margin);
    m_matrix->header()->setSectionsClickable(true);
    m_matrix->header()->setToolTip(tr("Click an environment to work on it."));
    m_problems->setAccessibleName(tr("Problems of all environments"));
    m_problems->setEmptyText(tr("No environment has a problem."));
    m_problems->allowSorting();
    const auto showColumn = [this](int column) { document().setActiveEnvironment(column - 1); };
    connect(m_matrix->header(), &QHeaderView::sectionClicked, this, showColumn);
    connect(m_matrix, &RowView::doubleClicked, this,
            [showColumn](const QModelIndex &cell) { showColumn(cell.column()); });
    connect(m_problems, &RowView::rowActivated, this, &EnvironmentsPage::showProblem);

    auto *matrix = new Card(tr("Side by side"), m_matrix);
    matrix->addActions({parts::button(command("addEnvironment", tr("Add…"), "add")),
                        parts::button(command("duplicateEnvironment", tr("Duplicate…"), "copy")),
                        parts::button(command("editEnvironment", tr("Name and settings…"), "edit")),
                        parts::button(command("removeEnvironment", tr("Remove"), "remove"), Qt::ToolButtonIconOnly)});
    m_problemsCard = new Card(tr("Problems of all environments"), m_problems);
    return parts::splitView("environmentSplit", matrix, m_problemsCard, {800, 280});
}

void EnvironmentsPage::refresh()
{
    m_views->setCurrentIndex(document().project().hasNamedEnvironments() ? 1 : 0);
    m_read->setVisible(document().project().hasNamedEnvironments());
    m_read->setText(m_follower.isReading() ? tr("Stop reading") : tr("Read the clusters"));
    QStringList headings{QString()};
    for (const EnvironmentSummary &summary : m_follower.fleet()) {
        const QString &name = summary.environment.name;
        headings << (name == environment().name ? tr("%1 (shown)").arg(name) : name);
    }
    const bool wasEmpty = m_matrix->rowCount() == 0;
    m_matrix->setHeadings(headings);
    m_matrix->setRows(m_follower.fleet().empty() ? std::vector<TableRow>() : fleetRows::matrix(m_follower));
    if (wasEmpty)
        m_matrix->expandAll();
    m_listed = problemsOf(m_follower);
    m_problems->setRows(fleetRows::problems(m_listed));
    m_problemsCard->setHidden(m_listed.empty());
    // A few environments share the width; many keep their own, and scroll.
    constexpr int mostStretched = 4;
    for (int column = 1; column < headings.size(); ++column) {
        m_matrix->header()->setSectionResizeMode(
            column, headings.size() - 1 <= mostStretched ? QHeaderView::Stretch : QHeaderView::ResizeToContents);
    }
}

void EnvironmentsPage::showProblem(int position)
{
    const Finding finding = m_listed.at(static_cast<size_t>(position));
    document().setActiveEnvironment(static_cast<int>(document().project().names().indexOf(finding.environment)));
    emit document().revealRequested(finding.origin);
}

} // namespace pw
