#include "pages/workloads/WorkloadsPage.h"

#include "itemmodels/RowView.h"
#include "pages/workloads/ComputeConfigForm.h"
#include "pages/workloads/FallbackPath.h"
#include "pages/workloads/GroupPodView.h"
#include "pages/workloads/PlacementView.h"
#include "pages/workloads/WorkloadFileCommands.h"
#include "theme/Card.h"
#include "theme/EmptyState.h"
#include "widgets/ProspectCell.h"

#include <QFileInfo>
#include <QHideEvent>
#include <QStackedWidget>
#include <QTabWidget>

namespace pw {
namespace {

constexpr int firstEnvironmentColumn = 2;

TableRow rowOfOutlook(const WorkloadOutlook &outlook, const QStringList &environments)
{
    const WorkloadDocument &workload = *outlook.document;
    TableRow row{
        .key = workload.file,
        .cells = {TableCell(QFileInfo(workload.file).fileName()).withToolTip(workload.file),
                  TableCell(workload.yaml ? workload.spec.kindName() : QString()).withColor(theme::Role::Muted)}};
    for (const std::optional<Attempt> &attempt : outlook.attempts) {
        row.cells.push_back(attempt ? prospectCell(attempt->prospect, attempt->reasons)
                                    : TableCell(WorkloadsPage::tr("Never sent")).withColor(theme::Role::Muted));
    }
    row.cells.push_back(TableCell(outlook.summary(environments))
                            .withColor(outlook.prospect == Prospect::Fails ? theme::Role::Error : theme::Role::Text));
    return row;
}

} // namespace

WorkloadsPage::WorkloadsPage(Document &document, Workspace &workspace)
    : Page(document), m_workspace(workspace), m_views(new QStackedWidget),
      m_remove(parts::pushButton("removeWorkload", tr("Remove"), this,
                                 [this] { removeWorkloadFile(this->document(), m_file); })),
      m_list(new RowView("workloads", {tr("Workload")})), m_path(new FallbackPath),
      m_whatIf(parts::pushButton("workloadWhatIf", tr("What if…"), this, [this] { askWhatIf(); })),
      m_tabs(parts::tabs("workloadTabs")), m_placement(new PlacementView(document)),
      m_form(new ComputeConfigForm(document)), m_pods(new GroupPodView(document))
{
    QVBoxLayout *layout = startLayout(tr("Workloads"), {});
    m_remove->setToolTip(tr("Takes the chosen workload out of the project. Its file stays."));
    m_whatIf->setToolTip(tr("Lets a node, a zone or a pool fail under this workload."));
    const auto create = [this] {
        askForNewWorkload(this, this->document(), [this](const QString &file) {
            chooseFile(file);
            m_tabs->setCurrentWidget(m_form);
        });
    };
    header().addActions(
        {m_remove, makeAddButton(), parts::primaryButton("newWorkload", tr("New workload…"), this, create)});
    m_list->setAccessibleName(tr("Workloads"));
    m_list->setEmptyText(tr("Trying the workloads…"));
    m_list->allowSorting();
    m_views->addWidget(new Card({}, new EmptyState("workloads", tr("There are no workloads yet"),
                                                   tr("Add the YAML files of jobs, services or compute configs. Each "
                                                      "change of the values is then held against them."),
                                                   {makeAddButton()})));
    m_views->addWidget(parts::splitView("workloadRows", m_list, makeDetails(), {205, 405}));
    layout->addWidget(m_views, 1);

    connect(m_list, &RowView::currentRowChanged, this, [this] { chooseFile(m_list->currentRow().key); });
    connect(m_list, &RowView::clicked, this, &WorkloadsPage::chooseCell);
    connect(m_placement, &PlacementView::placeChosen, &document, &Document::revealRequested, Qt::QueuedConnection);
    connect(m_form, &ComputeConfigForm::entryAdded, this, [this](int entry) { m_point = entry; });
    connect(m_path, &FallbackPath::chosen, this, [this](int point) {
        m_point = point;
        showChosen();
    });
}

QPushButton *WorkloadsPage::makeAddButton()
{
    return parts::pushButton("addWorkloads", tr("Add files…"), this, [this] {
        if (const QString file = addWorkloadFiles(document(), m_workspace); !file.isEmpty())
            chooseFile(file);
    });
}

QWidget *WorkloadsPage::makeDetails()
{
    parts::addTabs(m_tabs, {{m_placement, tr("Placement")}, {m_form, tr("Compute config")}, {m_pods, tr("Pods")}});
    auto *details = new QWidget;
    QVBoxLayout *layout = parts::column(details);
    QHBoxLayout *way = parts::row({m_path, m_whatIf});
    way->setStretch(0, 1);
    layout->addLayout(way);
    layout->addWidget(m_tabs, 1);
    return details;
}

void WorkloadsPage::reveal(const Path &path)
{
    chooseFile(path.last().key());
}

void WorkloadsPage::showEvent(QShowEvent *event)
{
    document().showWorkload(m_file);
    Page::showEvent(event);
}

void WorkloadsPage::hideEvent(QHideEvent *event)
{
    // A window that is minimised keeps its page.
    if (!event->spontaneous())
        document().showWorkload({});
}

void WorkloadsPage::refresh()
{
    const bool hasWorkloads = !document().project().workloadFiles.isEmpty();
    m_views->setCurrentIndex(hasWorkloads ? 1 : 0);
    m_remove->setVisible(hasWorkloads);
    Environments environments = document().project().environments();
    // Only the shown one may have a real chart.
    environments.at(static_cast<size_t>(document().activeEnvironment())) = environment();
    m_judging.start([this, environments](const std::stop_token &stop) {
        return [this, environments, outlooks = outlooksOf(environments, stop)] { present(outlooks, environments); };
    });
}

QStringList WorkloadsPage::environmentNames() const
{
    QStringList names;
    std::ranges::transform(m_environments, std::back_inserter(names), &Environment::name);
    return names;
}

void WorkloadsPage::present(const WorkloadOutlooks &outlooks, const Environments &environments)
{
    m_outlooks = outlooks;
    m_environments = environments;
    const QStringList names = environmentNames();
    header().setLine(outlooks.empty() ? tr("Whether each job and service runs, where, and what breaks it.")
                                      : tr("Each is tried alone on the described pools.") + u' ' + tallyOf(outlooks));
    m_list->setHeadings(QStringList{tr("Workload"), tr("Kind")}
                        + (names.first().isEmpty() ? QStringList{tr("Verdict")} : names)
                        + QStringList{tr("When it is submitted")});
    std::vector<TableRow> rows;
    for (const WorkloadOutlook &outlook : outlooks)
        rows.push_back(rowOfOutlook(outlook, names));
    m_list->setRows(std::move(rows));
    if (chosen() == nullptr) {
        m_list->setCurrentPosition(std::max(m_list->currentPosition(), 0));
        chooseFile(m_list->currentRow().key);
    } else {
        showChosen();
    }
}

const WorkloadOutlook *WorkloadsPage::chosen() const
{
    const auto found =
        std::ranges::find(m_outlooks, m_file, [](const WorkloadOutlook &each) { return each.document->file; });
    return found == m_outlooks.end() ? nullptr : &*found;
}

void WorkloadsPage::chooseFile(const QString &file)
{
    if (std::exchange(m_file, file) != file)
        m_point = -1;
    document().showWorkload(m_file);
    showChosen();
}

void WorkloadsPage::chooseCell(const QModelIndex &index)
{
    const int environment = index.column() - firstEnvironmentColumn;
    const auto point = std::ranges::find(m_points, environment, &Waypoint::environment);
    if (environment >= 0 && point != m_points.end())
        m_point = static_cast<int>(point - m_points.begin());
    document().showWorkload(m_file);
    showChosen();
}

void WorkloadsPage::showChosen()
{
    const WorkloadOutlook *outlook = chosen();
    if (outlook == nullptr)
        return;
    {
        const QSignalBlocker quiet(m_list);
        m_list->setCurrentPosition(static_cast<int>(outlook - m_outlooks.data()));
    }
    const WorkloadDocument &workload = *outlook->document;
    m_points = Waypoint::allOf(*outlook, environmentNames());
    const int current = m_point >= 0 && m_point < std::ssize(m_points) ? m_point : std::max(outlook->chosen, 0);
    // An edit that moves the workload elsewhere must not move the form away from under the user's hands.
    if (m_tabs->currentWidget() == m_form)
        m_point = current;
    const Waypoint point = m_points.at(static_cast<size_t>(current));
    m_shownEnvironment = point.environment;
    m_path->display(m_points, current, workload.spec.keepsOrder());
    m_whatIf->setVisible(point.attempt.launch != nullptr);
    m_placement->display(workload, point);

    const std::optional<ComputeConfig> config =
        point.config < 0 ? std::nullopt : std::optional(workload.spec.configs.at(static_cast<size_t>(point.config)));
    const ValuesInput values =
        point.environment < 0 ? environment().values : m_environments.at(static_cast<size_t>(point.environment)).values;
    m_analysing.start([this, file = m_file, point, config, values](const std::stop_token &) {
        return [this, file, point, config, analysis = std::make_shared<const Analysis>(values)] {
            m_form->display(file, point.config, analysis);
            m_pods->display(config, point.environment < 0 ? nullptr : analysis);
        };
    });
}

void WorkloadsPage::askWhatIf()
{
    const QString file = m_file;
    document().setActiveEnvironment(m_shownEnvironment);
    emit placeRequested("Pools", {"whatIf", file});
}

} // namespace pw
