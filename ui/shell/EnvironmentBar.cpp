#include "shell/EnvironmentBar.h"

#include "widgets/Parts.h"

#include <QFileInfo>

namespace pw {

EnvironmentBar::EnvironmentBar(Document &document, const FleetFollower &follower)
    : m_document(document), m_follower(follower), m_switcher(parts::comboBox("environmentSwitcher")),
      m_where(parts::paragraph({}, true)),
      m_effects(parts::button(parts::action("showEffects", {}, {}, this, [this] { emit detailsRequested(); })))
{
    constexpr int leastColumns = 12;
    m_switcher->setAccessibleName(tr("Environment"));
    m_switcher->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_switcher->setMinimumContentsLength(leastColumns);
    m_where->setObjectName("environmentPlace");
    m_effects->setObjectName("editEffects");
    QHBoxLayout *layout = parts::row({m_switcher, m_where, m_effects});
    layout->setStretchFactor(m_where, 1);
    layout->setContentsMargins(theme::gap, theme::tight, theme::gap, theme::tight);
    setLayout(layout);
    connect(m_switcher, &QComboBox::activated, &document, &Document::setActiveEnvironment);
    connect(&document, &Document::inputChanged, this, &EnvironmentBar::refresh);
    connect(&document, &Document::activeLayerChanged, this, &EnvironmentBar::refresh);
    connect(&follower, &FleetFollower::changed, this, &EnvironmentBar::refresh);
    setHidden(true);
}

void EnvironmentBar::refresh()
{
    const Project &project = m_document.project();
    setVisible(project.hasNamedEnvironments());
    if (!project.hasNamedEnvironments() || !m_document.isOpen())
        return;
    parts::setItems(m_switcher, project.names());
    for (int index = 0; const ProjectSection &section : project.sections)
        m_switcher->setItemIcon(index++, section.isProtected ? theme::icon("lock", theme::Role::Error) : QIcon());
    m_switcher->setCurrentIndex(m_document.activeEnvironment());

    const Environment &shown = m_document.environment();
    const QString file = m_document.layers().at(static_cast<size_t>(m_document.activeLayer())).name;
    const QStringList users = project.usersOf(file);
    QStringList facts{shown.isProtected ? tr("Protected") : QString(),
                      shown.target.context.isEmpty() ? QString() : tr("Context %1").arg(shown.target.context),
                      users.size() > 1
                          ? tr("Edits go to %1, which %n environment(s) share", nullptr, static_cast<int>(users.size()))
                                .arg(QFileInfo(file).fileName())
                          : tr("Edits go to %1").arg(QFileInfo(file).fileName())};
    facts.removeAll(QString());
    m_where->setText(facts.join(" · "));

    const QString effects = describeEffects(m_follower.effects());
    const bool breaks = std::ranges::count(m_follower.effects(), EditEffect::Kind::Broken, &EditEffect::kind) > 0;
    constexpr int mostColumns = 70;
    QAction *action = m_effects->defaultAction();
    action->setText(parts::withoutMnemonic(
        fontMetrics().elidedText(effects, Qt::ElideRight, mostColumns * fontMetrics().averageCharWidth())));
    action->setIconText(action->text());
    action->setToolTip(parts::toolTip(effects));
    action->setIcon(breaks ? parts::iconOf(Severity::Error) : theme::icon("edit", theme::Role::Warning));
    m_effects->setVisible(!effects.isEmpty());
}

} // namespace pw
