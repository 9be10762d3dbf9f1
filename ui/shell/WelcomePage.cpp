#include "shell/WelcomePage.h"

#include "widgets/Parts.h"

#include <QAction>
#include <QCommandLinkButton>
#include <QDir>

namespace pw {

WelcomePage::WelcomePage(Workspace &workspace, const QList<QAction *> &ways)
    : m_workspace(workspace), m_recent(new QVBoxLayout)
{
    constexpr int columns = 76;
    auto *content = new QWidget;
    content->setFixedWidth(columns * fontMetrics().horizontalAdvance(u'x'));
    QVBoxLayout *layout = parts::column(content);
    layout->addStretch(2);
    layout->addWidget(parts::heading(tr("Podwright"), 2.2));
    layout->addWidget(parts::paragraph(tr("Edit the Anyscale operator's Helm values, and see the pods and ingresses "
                                          "that will result before you deploy."),
                                       true));
    layout->addSpacing(theme::gap);
    for (QAction *way : ways) {
        auto *button = new QCommandLinkButton(way->iconText(), way->statusTip());
        button->setIcon(way->icon());
        button->setFixedHeight(button->heightForWidth(content->width()));
        connect(button, &QCommandLinkButton::clicked, way, &QAction::trigger);
        layout->addWidget(button);
    }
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
        m_recent->addWidget(parts::heading(tr("Recent"), 1));
    for (const QString &path : recent) {
        auto *button = new QToolButton;
        button->setAutoRaise(true);
        const QString shown = QDir::toNativeSeparators(path);
        const int room = m_recent->parentWidget()->width() - theme::section;
        button->setText(parts::withoutMnemonic(fontMetrics().elidedText(shown, Qt::ElideMiddle, room)));
        button->setToolTip(parts::toolTip(shown));
        connect(
            button, &QToolButton::clicked, &m_workspace, [this, path] { m_workspace.open({path}); },
            Qt::QueuedConnection);
        m_recent->addWidget(button);
    }
}

} // namespace pw
