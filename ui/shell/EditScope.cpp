#include "shell/EditScope.h"

#include "widgets/Parts.h"

#include <QFileInfo>

namespace pw {

EditScope::EditScope(Document &document, const FleetFollower &follower)
    : m_document(document), m_follower(follower), m_file(new Label({}, theme::TextStyle::Small, theme::Role::Muted)),
      m_effects(parts::button(parts::action("showEffects", {}, {}, this, [this] { emit detailsRequested(); })))
{
    m_file->setObjectName("editedFile");
    m_effects->setObjectName("editEffects");
    setLayout(parts::row({nullptr, m_file, m_effects}));
    connect(&document, &Document::inputChanged, this, &EditScope::refresh);
    connect(&document, &Document::activeLayerChanged, this, &EditScope::refresh);
    connect(&follower, &FleetFollower::changed, this, &EditScope::refresh);
    refresh();
}

void EditScope::refresh()
{
    if (!m_document.isOpen())
        return;
    const QString file = m_document.layers().at(static_cast<size_t>(m_document.activeLayer())).name;
    const int users = static_cast<int>(m_document.project().usersOf(file).size());
    m_file->setText(
        (users > 1 ? tr("Edits go to %1, which %n environment(s) share", nullptr, users) : tr("Edits go to %1"))
            .arg(QFileInfo(file).fileName()));
    m_file->setHidden(m_document.layers().size() < 2 && users < 2);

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
