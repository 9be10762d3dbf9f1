#include "shell/TopBar.h"

#include "operations/fleet/Baselines.h"
#include "widgets/Parts.h"

#include "widgets/LiveStatus.h"
#include <QFileInfo>

namespace pw {
namespace {

QString cloudNameOf(const Values &values)
{
    const QString provider = values.get("global.cloudProvider").display();
    return QHash<QString, QString>{{"azure", "AKS"}, {"aws", "EKS"}, {"gcp", "GKE"}}.value(provider, provider);
}

} // namespace

TopBar::TopBar(const PageParts &with, QAction *chart, QAction *yaml, QAction *plan)
    : Strip(Qt::BottomEdge), m_with(with), m_switcher(parts::comboBox("environmentSwitcher")),
      m_title(new Label({}, theme::TextStyle::Strong)), m_protection(new Pill),
      m_place(new Label({}, theme::TextStyle::Body, theme::Role::Muted)), m_chart(new QToolButton), m_health(new Pill),
      m_git(new QToolButton)
{
    constexpr int leastColumns = 10;
    m_switcher->setAccessibleName(tr("Environment"));
    m_switcher->setFont(theme::font(theme::TextStyle::Strong));
    m_switcher->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_switcher->setMinimumContentsLength(leastColumns);
    m_switcher->setMaximumWidth(3 * leastColumns * fontMetrics().averageCharWidth());
    m_protection->setObjectName("protection");
    m_place->setObjectName("environmentPlace");
    m_chart->setObjectName("chartStatus");
    m_health->setObjectName("operatorHealth");
    m_git->setObjectName("gitStatus");
    m_git->setIcon(theme::icon("branch", theme::Role::Muted));
    m_git->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (QToolButton *quiet : {m_chart, m_git})
        quiet->setAutoRaise(true);
    QToolButton *yamlButton = parts::button(yaml);
    yamlButton->setAutoRaise(false);
    QHBoxLayout *layout =
        parts::row({m_switcher, m_title, m_protection, m_place, m_chart, m_health, nullptr, m_git, yamlButton,
                    parts::primaryButton("planFromBar", tr("Plan"), this, [plan] { plan->trigger(); })});
    layout->setContentsMargins(theme::margin, theme::gap, theme::margin, theme::gap);
    setLayout(layout);

    Document *document = &with.document;
    connect(m_switcher, &QComboBox::activated, document, &Document::setActiveEnvironment);
    connect(m_chart, &QToolButton::clicked, chart, &QAction::trigger);
    connect(m_git, &QToolButton::clicked, this, [this] { window()->findChild<QAction *>("pageCompare")->trigger(); });
    connect(document, &Document::analysisChanged, this, &TopBar::showPlace);
    connect(document, &Document::wasReset, this, &TopBar::readGit);
    connect(&with.workspace, &Workspace::changed, this, &TopBar::showEnvironment);
    connect(&with.workspace, &Workspace::saved, this, &TopBar::readGit);
    connect(&with.sessions.live, &LiveSession::changed, this, &TopBar::showHealth);
    // Commits are made in other programs.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            readGit();
    });
    showEnvironment();
    showPlace();
    showHealth();
    readGit();
}

void TopBar::showEnvironment()
{
    const Project &project = m_with.document.project();
    m_switcher->setHidden(!project.hasNamedEnvironments());
    m_title->setHidden(project.hasNamedEnvironments());
    m_title->setText(m_with.workspace.title());
    parts::setItems(m_switcher, project.names());
    for (int index = 0; const ProjectSection &section : project.sections)
        m_switcher->setItemIcon(index++, section.isProtected ? theme::icon("lock", theme::Role::Error) : QIcon());
    m_switcher->setCurrentIndex(m_with.document.activeEnvironment());
    m_protection->display(m_with.document.environment().isProtected ? tr("Protected") : QString(), theme::Role::Error);
    showGit();
}

void TopBar::showPlace()
{
    const EnvironmentSummary shown{m_with.document.environment(), m_with.document.analysis(), {}};
    const Values &values = shown.analysis->values();
    const Target &target = shown.environment.target;
    const int flags = static_cast<int>(shown.environment.values.flags.size());
    QStringList facts{cloudNameOf(values), shown.region(),
                      target.context.isEmpty() ? tr("No cluster") : tr("Context %1").arg(target.context),
                      flags > 0 ? tr("%n --set flag(s)", nullptr, flags) : QString()};
    facts.removeAll(QString());
    m_place->setText(facts.join(" · "));

    const ChartVersion &chart = values.chart;
    const QString rules = shown.analysis->isExact() ? tr("rendered by Helm")
                          : chart.hasBuiltInRules() ? QString()
                                                    : tr("rules of %1").arg(chart.standIn().text());
    const QString version = (chart.isAssumed ? tr("Chart %1 (assumed)") : tr("Chart %1")).arg(chart.text());
    m_chart->setText(rules.isEmpty() ? version : version + ", " + rules);
    m_chart->setToolTip(tr("Change the chart"));
}

void TopBar::showHealth()
{
    const LiveStatus status = LiveStatus::of(m_with.sessions.live);
    m_health->display(status.phrase, status.role);
    m_health->setToolTip(parts::toolTip(status.note));
}

void TopBar::readGit()
{
    QStringList paths{m_with.workspace.projectPath()};
    for (const ValuesSource &source : m_with.document.project().sources)
        paths << source.name;
    paths.removeIf([](const QString &path) { return !QFileInfo(path).isAbsolute(); });
    m_readingGit.start([this, paths](const std::stop_token &stop) {
        const Result<GitRevision> head =
            paths.isEmpty() ? failure(cancelled())
                            : GitRevision::find(QFileInfo(paths.front()).path(), "HEAD", Task(stop, {}));
        return [this, branch = head ? head->name() : QString(),
                changed = head ? head->changedAmong(paths) : QStringList()] {
            m_branch = branch;
            m_uncommitted = changed;
            showGit();
        };
    });
}

void TopBar::showGit()
{
    constexpr int branchColumns = 24;
    QStringList changed = m_uncommitted + m_with.workspace.unsavedFiles();
    changed.removeDuplicates();
    const QString branch =
        fontMetrics().elidedText(m_branch, Qt::ElideMiddle, branchColumns * fontMetrics().averageCharWidth());
    m_git->setText(parts::withoutMnemonic(
        changed.isEmpty() ? branch
                          : branch + " · " + tr("%n file(s) changed", nullptr, static_cast<int>(changed.size()))));
    m_git->setToolTip(parts::toolTip((QStringList{tr("Compare with a commit")} + changed).join(u'\n')));
    m_git->setHidden(m_branch.isEmpty());
}

} // namespace pw
