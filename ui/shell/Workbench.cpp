#include "shell/Workbench.h"

#include "pages/preview/PreviewPage.h"
#include "shell/EditScope.h"
#include "shell/ProblemsPanel.h"
#include "shell/Sidebar.h"
#include "shell/TopBar.h"
#include "shell/Tour.h"
#include "shell/YamlPane.h"

#include <QAction>
#include <QSplitter>
#include <QStackedWidget>
#include <QTimer>

namespace pw {

Workbench::Workbench(QWidget &window, Document &document, Workspace &workspace, Sessions &sessions, QSettings &settings,
                     const QList<QAction *> &layerActions)
    : m_window(window), m_document(document),
      m_settings(settings), m_parts{document, workspace, sessions, *new FleetFollower(document, workspace, this)},
      m_sidebar(new Sidebar(document, m_entries)), m_state(new Banner("documentState")), m_tour(new Tour),
      m_stack(new QStackedWidget), m_yaml(new YamlPane(document, workspace, layerActions)), m_across(new QSplitter),
      m_down(new QSplitter(Qt::Vertical)),
      m_problemsHeight(settings.value("layout/problemsHeight", 13 * fontMetrics().height()).toInt())
{
    auto *scope = new EditScope(document, m_parts.fleet);
    m_problems = new ProblemsPanel(document, command("showProblems"), scope);
    layOut();

    QAction *yaml = command("showYaml");
    connect(yaml, &QAction::toggled, m_yaml, &QWidget::setVisible);
    connect(yaml, &QAction::triggered, this, [this](bool isShown) {
        if (currentEntry().editsValues)
            m_settings.setValue("layout/showsYaml", isShown);
    });
    connect(scope, &EditScope::detailsRequested, this, [this] { showPage("Environments"); });
    connect(m_sidebar, &QListWidget::currentRowChanged, this, &Workbench::showRow);
    connect(m_tour, &Tour::pageRequested, this, &Workbench::showPage);
    connect(&workspace, &Workspace::changed, m_tour,
            [this] { m_tour->setVisible(m_tour->isVisible() && m_document.isOpen()); });
    connect(&document, &Document::analysisChanged, this, &Workbench::showState);
    connect(&workspace, &Workspace::changed, this, &Workbench::showState);
    connect(&document, &Document::revealRequested, this, &Workbench::showYamlAt);
    connect(m_problems, &ProblemsPanel::findingChosen, this, &Workbench::showFinding);
}

QAction *Workbench::command(const QString &name) const
{
    return m_window.findChild<QAction *>(name);
}

void Workbench::layOut()
{
    auto *pages = new QWidget;
    QVBoxLayout *pagesLayout = parts::column(pages);
    pagesLayout->setSpacing(0);
    pagesLayout->addWidget(m_state);
    pagesLayout->addWidget(m_stack, 1);
    m_across->addWidget(pages);
    m_across->addWidget(m_yaml);
    m_across->setStretchFactor(0, 2);
    m_across->setStretchFactor(1, 1);
    m_across->setSizes({720, 360});
    m_across->restoreState(m_settings.value("layout/across").toByteArray());
    m_yaml->setVisible(command("showYaml")->isChecked());
    m_down->addWidget(m_across);
    m_down->addWidget(m_problems);
    m_down->setStretchFactor(0, 1);
    const auto shareHeight = [this](bool isOpen) {
        const int below = isOpen ? m_problemsHeight : 1;
        m_down->setSizes({std::max(m_down->height() - below, below), below});
        m_down->handle(1)->setEnabled(isOpen);
    };
    shareHeight(command("showProblems")->isChecked());
    connect(command("showProblems"), &QAction::toggled, this, shareHeight);
    connect(m_down, &QSplitter::splitterMoved, this, [this] { m_problemsHeight = m_problems->height(); });
    for (QSplitter *splitter : {m_across, m_down}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(0);
    }
    auto *side = new Strip(Qt::RightEdge);
    parts::column(side)->addWidget(m_sidebar);
    QHBoxLayout *body = parts::row({side, m_down});
    body->setSpacing(0);
    body->setStretch(1, 1);
    QVBoxLayout *layout = parts::column(this);
    layout->setSpacing(0);
    layout->addWidget(new TopBar(m_parts, command("chartVersion"), command("showYaml"), command("planDeployment")));
    layout->addWidget(m_tour);
    layout->addLayout(body, 1);
}

void Workbench::showFirstPage()
{
    if (m_pages.isEmpty())
        showPage(m_settings.value("layout/page").toString());
}

void Workbench::paintEvent(QPaintEvent * /*event*/)
{
    // A page of forms takes as long to lay out as the whole start, so a new window comes up before it.
    if (m_pages.isEmpty())
        QTimer::singleShot(0, this, &Workbench::showFirstPage);
}

void Workbench::startTour()
{
    m_tour->start();
}

Page *Workbench::makePage(const PageEntry &entry)
{
    Page *page = entry.make(m_parts);
    m_stack->addWidget(page);
    for (int index = 0; QSplitter * splitter : page->findChildren<QSplitter *>()) {
        const QString key = QStringLiteral("layout/%1-%2").arg(entry.name).arg(index++);
        // A stored state brings its direction and handle along, and those are the page's to choose.
        const auto [direction, handle] = std::pair(splitter->orientation(), splitter->handleWidth());
        const QByteArray made = splitter->saveState();
        if (splitter->restoreState(m_settings.value(key).toByteArray()) && splitter->orientation() != direction)
            splitter->restoreState(made);
        splitter->setHandleWidth(handle);
        connect(splitter, &QSplitter::splitterMoved, this,
                [this, splitter, key] { m_settings.setValue(key, splitter->saveState()); });
    }
    connect(page, &Page::formRequested, this, &Workbench::showForm);
    connect(page, &Page::findingRequested, this, &Workbench::showFinding);
    connect(page, &Page::placeRequested, this,
            [this](const QString &name, const Path &path) { showPage(name)->reveal(path); });
    connect(page, &Page::commandRequested, this, [this](const QString &name) {
        if (QAction *action = command(name))
            action->trigger();
    });
    connect(page, &Page::previewRequested, this, [this](const Scenario &scenario) {
        qobject_cast<PreviewPage *>(showPage("Preview"))->showScenario(scenario);
    });
    if (auto *preview = qobject_cast<PreviewPage *>(page)) {
        connect(preview, &PreviewPage::causeChosen, this, [this](const Origin &origin) {
            if (m_yaml->isVisible())
                m_yaml->reveal(origin);
        });
    }
    return page;
}

Page *Workbench::showPage(const QString &name)
{
    const auto entry = std::ranges::find(m_entries, name, &PageEntry::name);
    return showRow(entry == m_entries.end() ? 0 : static_cast<int>(entry - m_entries.begin()));
}

Page *Workbench::showRow(int row)
{
    const PageEntry &entry = m_entries.at(static_cast<size_t>(row));
    if (m_pages.contains(row) && m_pages[row] == currentPage())
        return m_pages[row];
    command("showYaml")->setChecked(entry.editsValues && m_settings.value("layout/showsYaml", true).toBool());
    if (!m_pages.contains(row))
        m_pages.insert(row, makePage(entry));
    // A stack is as large as the largest of its pages, unless the hidden ones give way.
    for (Page *page : std::as_const(m_pages)) {
        const QSizePolicy::Policy policy = page == m_pages[row] ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        page->setSizePolicy(policy, policy);
    }
    m_stack->setCurrentWidget(m_pages[row]);
    m_sidebar->setCurrentRow(row);
    return m_pages[row];
}

Page *Workbench::currentPage() const
{
    return qobject_cast<Page *>(m_stack->currentWidget());
}

const PageEntry &Workbench::currentEntry() const
{
    return m_entries.at(static_cast<size_t>(std::max(m_sidebar->currentRow(), 0)));
}

QWidget *Workbench::yamlPane() const
{
    return m_yaml;
}

void Workbench::showForm(const Path &path)
{
    if (const QString page = pageEditing(path, m_document.analysis()->values()); !page.isEmpty())
        showPage(page)->reveal(path);
}

void Workbench::showFinding(const Finding &finding)
{
    const Values &values = m_document.analysis()->values();
    const QString name = pageOf(finding, values, m_document.project());
    const bool hasForm = name != u"Workloads" && !pageEditing(finding.path, values).isEmpty();
    Page *page = showPage(name);
    if (hasForm)
        page->reveal(finding.path);
    if (hasForm && !m_yaml->isVisible())
        return;
    showYamlAt(finding.origin);
}

void Workbench::showYamlAt(const Origin &origin)
{
    const bool isWorkload = m_document.project().workloadFiles.contains(origin.file());
    if (isWorkload)
        showPage("Workloads")->reveal({"workloads", origin.file()});
    if (isWorkload || std::ranges::count(m_document.layers(), origin.file(), &ValuesSource::name) > 0)
        command("showYaml")->setChecked(true);
    m_yaml->reveal(origin);
}

void Workbench::showState()
{
    const Analysis &latest = *m_document.latest();
    if (m_document.isBroken()) {
        m_state->display(Severity::Error,
                         tr("%1 cannot be read. Until it can, the pages are read-only and show the last good state.")
                             .arg(latest.values().errors.front().origin.shortText()),
                         tr("Show"), [this, origin = latest.values().errors.front().origin] { showYamlAt(origin); });
    } else if (latest.values().layout() == Layout::Flat) {
        m_state->display(
            Severity::Warning,
            tr("These values are read as chart 0.9.2 reads them. The forms edit only the nested keys of 1.x."),
            command("migrate")->iconText(), [this] { command("migrate")->trigger(); });
    } else if (!latest.isExact() && m_parts.workspace.remembersExactMode()) {
        m_state->display(Severity::Info,
                         tr("You use exact mode here. Until Helm has rendered %1, the built-in rules stand in.")
                             .arg(chartReferenceOf(m_document.environment().target)),
                         tr("Run Helm"), [this] { m_parts.sessions.chart.follow(); });
    } else {
        m_state->display(Severity::Warning, latest.chartCaveat());
    }
}

void Workbench::saveLayout() const
{
    if (m_yaml->isVisibleTo(this))
        m_settings.setValue("layout/across", m_across->saveState());
    m_settings.setValue("layout/problemsHeight", m_problemsHeight);
    m_settings.setValue("layout/page", currentEntry().name);
}

} // namespace pw
