#include "shell/WelcomePage.h"

#include "widgets/Parts.h"

#include "theme/ActionCard.h"
#include "theme/Label.h"
#include <QAction>
#include <QDir>

namespace pw {

WelcomePage::WelcomePage(Workspace &workspace, const QList<QAction *> &ways)
    : m_workspace(workspace), m_recent(new QVBoxLayout)
{
    constexpr int columns = 112;
    auto *content = new QWidget;
    content->setFixedWidth(columns * fontMetrics().horizontalAdvance(u'x'));
    QVBoxLayout *layout = parts::column(content);
    layout->addStretch(2);
    auto *logo = new QLabel;
    logo->setPixmap(theme::icon("podwright").pixmap(QSize(2 * theme::section, 2 * theme::section), devicePixelRatio()));
    QHBoxLayout *name = parts::row({logo, parts::heading(tr("Podwright"), 2.2)});
    name->setStretch(1, 1);
    layout->addLayout(name);
    layout->addWidget(parts::paragraph(tr("Edit the Anyscale operator's Helm values, and see the pods and ingresses "
                                          "that will result before you deploy."),
                                       true));
    layout->addSpacing(theme::gap);
    auto *grid = new QGridLayout;
    grid->setSpacing(theme::margin);
    for (int index = 0; index < ways.size(); ++index)
        grid->addWidget(new ActionCard(ways[index]), index / 2, index % 2);
    layout->addLayout(grid);
    m_recent->setSpacing(0);
    layout->addSpacing(theme::gap);
    layout->addLayout(m_recent);
    layout->addStretch(3);
    auto *centred = new QWidget;
    centred->setLayout(parts::row({nullptr, content, nullptr}));
    parts::column(this)->addWidget(parts::scrolled(centred));
}

void WelcomePage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)})
        delete item->widget();
    constexpr int mostShown = 5;
    const QStringList recent = m_workspace.recentFiles().mid(0, mostShown);
    if (!recent.isEmpty())
        m_recent->addWidget(new Label(tr("Recent"), theme::TextStyle::Heading));
    for (const QString &path : recent) {
        auto *button = new QToolButton;
        button->setAutoRaise(true);
        button->setIcon(theme::icon("open", theme::Role::Muted));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        const QString shown = QDir::toNativeSeparators(path);
        const int room = m_recent->parentWidget()->width() - 3 * theme::section;
        button->setText(parts::withoutMnemonic(fontMetrics().elidedText(shown, Qt::ElideMiddle, room)));
        button->setToolTip(parts::toolTip(shown));
        connect(
            button, &QToolButton::clicked, &m_workspace, [this, path] { m_workspace.open({path}); },
            Qt::QueuedConnection);
        m_recent->addWidget(button);
    }
}

} // namespace pw
