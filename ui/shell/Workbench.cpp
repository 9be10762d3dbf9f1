#include "shell/Workbench.h"

#include "pages/compare/ComparePage.h"
#include "pages/deploy/DeployPage.h"
#include "pages/environments/EnvironmentsPage.h"
#include "pages/export/ExportPage.h"
#include "pages/overview/OverviewPage.h"
#include "pages/patches/PatchesPage.h"
#include "pages/pools/PoolsPage.h"
#include "pages/preview/PreviewPage.h"
#include "pages/resources/ResourcesPage.h"
#include "pages/types/InstanceTypesPage.h"
#include "pages/values/ValuesPage.h"
#include "shell/EnvironmentBar.h"
#include "shell/ProblemsPanel.h"
#include "shell/YamlPane.h"

#include <QAction>
#include <QListWidget>
#include <QSplitter>
#include <QStackedWidget>
#include <QTimer>

namespace pw {

Workbench::Workbench(Document &document, Workspace &workspace, Sessions &sessions, QSettings &settings,
                     QAction *migrate, const QList<QAction *> &layerActions)
    : m_document(document), m_workspace(workspace), m_sessions(sessions), m_settings(settings), m_migrate(migrate),
      m_fleet(new FleetFollower(document, workspace, this)), m_sidebar(new QListWidget),
      m_state(new Banner("documentState")), m_stack(new QStackedWidget),
      m_yaml(new YamlPane(document, workspace, layerActions)), m_problems(new ProblemsPanel(document)),
      m_across(new QSplitter), m_down(new QSplitter(Qt::Vertical)),
      m_problemsHeight(settings.value("layout/problemsHeight", 9 * fontMetrics().height()).toInt())
{
    m_sidebar->setObjectName("sidebar");
    m_sidebar->setAccessibleName(tr("Pages"));
    m_sidebar->setFrameShape(QFrame::NoFrame);
    m_sidebar->setSpacing(2);
    int widest = 0;
    for (const QString &title : pageTitles()) {
        auto *item = new QListWidgetItem(theme::icon(pageNames()[m_sidebar->count()].toLower()), title);
        item->setSizeHint({0, fontMetrics().height() + theme::wide});
        m_sidebar->addItem(item);
        widest = std::max(widest, fontMetrics().horizontalAdvance(title));
    }
    m_sidebar->setFixedWidth(widest + 2 * theme::section);

    auto *pages = new QWidget;
    QVBoxLayout *pagesLayout = parts::column(pages);
    pagesLayout->setSpacing(0);
    pagesLayout->addWidget(m_state);
    pagesLayout->addWidget(m_stack, 1);
    m_across->addWidget(pages);
    m_across->addWidget(m_yaml);
    m_across->setSizes({720, 420});
    m_across->restoreState(settings.value("layout/across").toByteArray());
    m_yaml->setVisible(settings.value("layout/showsYaml", true).toBool());
    m_down->addWidget(m_across);
    m_down->addWidget(m_problems);
    m_down->setStretchFactor(0, 1);
    // With nothing to list, the panel gives its room to the pages.
    const auto shareHeight = [this](bool isEmpty) {
        const int below = isEmpty ? 1 : m_problemsHeight;
        m_down->setSizes({std::max(m_down->height() - below, below), below});
    };
    shareHeight(true);
    connect(m_problems, &ProblemsPanel::emptinessChanged, this, shareHeight, Qt::QueuedConnection);
    connect(m_down, &QSplitter::splitterMoved, this, [this] { m_problemsHeight = m_problems->height(); });
    for (QSplitter *splitter : {m_across, m_down})
        splitter->setChildrenCollapsible(false);
    auto *bar = new EnvironmentBar(document, *m_fleet);
    QHBoxLayout *body = parts::row({m_sidebar, m_down});
    body->setSpacing(0);
    QVBoxLayout *layout = parts::column(this);
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addLayout(body, 1);
    connect(bar, &EnvironmentBar::detailsRequested, this, [this] { showPage(EnvironmentsId); });

    connect(m_sidebar, &QListWidget::currentRowChanged, this, &Workbench::showPage);
    connect(&document, &Document::analysisChanged, this, &Workbench::showState);
    connect(&document, &Document::revealRequested, m_yaml, &YamlPane::reveal);
    connect(m_problems, &ProblemsPanel::findingChosen, this, [this](const Finding &finding) {
        showForm(finding.path);
        m_yaml->reveal(finding.origin);
    });
}

void Workbench::showFirstPage()
{
    const qsizetype last = pageNames().indexOf(m_settings.value("layout/page").toString());
    if (m_pages.isEmpty())
        showPage(last < 0 ? ValuesId : static_cast<int>(last));
}

void Workbench::paintEvent(QPaintEvent * /*event*/)
{
    // A page of forms takes as long to lay out as the whole start, so a new window comes up before it.
    if (m_pages.isEmpty())
        QTimer::singleShot(0, this, &Workbench::showFirstPage);
}

QStringList Workbench::pageTitles()
{
    return {tr("Overview"),   tr("Environments"),    tr("Values"), tr("Instance types"), tr("Patches"), tr("Preview"),
            tr("Node pools"), tr("Cloud resources"), tr("Deploy"), tr("Compare"),        tr("Export")};
}

QStringList Workbench::pageNames()
{
    return {"Overview", "Environments", "Values", "Types",   "Patches", "Preview",
            "Pools",    "Resources",    "Deploy", "Compare", "Export"};
}

Page *Workbench::makePage(int id)
{
    switch (id) {
    case InstanceTypesId:
        return new InstanceTypesPage(m_document);
    case PatchesId:
        return new PatchesPage(m_document);
    case PreviewId:
        return new PreviewPage(m_document, m_sessions.cluster);
    case OverviewId:
        return new OverviewPage(m_document);
    case EnvironmentsId:
        return new EnvironmentsPage(m_document, *m_fleet, m_sessions.cluster);
    case ResourcesId:
        return new ResourcesPage(m_document, m_sessions);
    case DeployId:
        return new DeployPage(m_document, m_workspace, m_sessions);
    case CompareId:
        return new ComparePage(m_document, m_workspace, m_sessions.cluster);
    case PoolsId:
        return new PoolsPage(m_document, m_sessions);
    case ExportId:
        return new ExportPage(m_document);
    default:
        return new ValuesPage(m_document);
    }
}

Page *Workbench::showPage(int id)
{
    if (!m_pages.contains(id)) {
        Page *page = *m_pages.insert(id, makePage(id));
        m_stack->addWidget(page);
        for (int index = 0; QSplitter * splitter : page->findChildren<QSplitter *>()) {
            const QString key = QStringLiteral("layout/%1-%2").arg(pageNames()[id]).arg(index++);
            splitter->restoreState(m_settings.value(key).toByteArray());
            connect(splitter, &QSplitter::splitterMoved, this,
                    [this, splitter, key] { m_settings.setValue(key, splitter->saveState()); });
        }
        connect(page, &Page::formRequested, this, &Workbench::showForm);
        connect(page, &Page::commandRequested, this, [this](const QString &name) {
            if (auto *command = window()->findChild<QAction *>(name))
                command->trigger();
        });
        connect(page, &Page::previewRequested, this, [this](const Scenario &scenario) {
            qobject_cast<PreviewPage *>(showPage(PreviewId))->showScenario(scenario);
        });
    }
    m_stack->setCurrentWidget(m_pages[id]);
    m_sidebar->setCurrentRow(id);
    return m_pages[id];
}

Page *Workbench::currentPage() const
{
    return qobject_cast<Page *>(m_stack->currentWidget());
}

QWidget *Workbench::yamlPane() const
{
    return m_yaml;
}

void Workbench::showForm(const Path &path)
{
    const Layout layout = m_document.analysis()->values().layout();
    const KeyCatalogue &catalogue = m_document.analysis()->values().catalogue();
    const KeyInfo *key = catalogue.owner(path);
    if (key != nullptr && key->type == KeyInfo::Type::InstanceTypes)
        showPage(InstanceTypesId)->reveal(path);
    else if (key != nullptr && key->type == KeyInfo::Type::Patches)
        showPage(PatchesId)->reveal(path);
    else if (layout == Layout::Nested && !path.isEmpty() && (key != nullptr || catalogue.knows(path)))
        showPage(ValuesId)->reveal(path);
}

void Workbench::showState()
{
    const Analysis &latest = *m_document.latest();
    if (m_document.isBroken()) {
        m_state->display(Severity::Error,
                         tr("%1 cannot be read. Until it can, the pages are read-only and show the last good state.")
                             .arg(latest.values().errors.front().origin.shortText()),
                         tr("Show"),
                         [this, origin = latest.values().errors.front().origin] { m_yaml->reveal(origin); });
    } else if (latest.values().layout() == Layout::Flat) {
        m_state->display(
            Severity::Warning,
            tr("These values are read as chart 0.9.2 reads them. The forms edit only the nested keys of 1.x."),
            m_migrate->iconText(), [this] { m_migrate->trigger(); });
    } else {
        m_state->display(Severity::Warning, latest.chartCaveat());
    }
}

void Workbench::saveLayout() const
{
    if (m_yaml->isVisibleTo(this))
        m_settings.setValue("layout/across", m_across->saveState());
    m_settings.setValue("layout/problemsHeight", m_problemsHeight);
    m_settings.setValue("layout/page", pageNames().value(m_sidebar->currentRow()));
}

} // namespace pw
