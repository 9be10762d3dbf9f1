#include "operations/CommandBox.h"

#include "operations/azure/ManualCommands.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>

namespace pw {

CommandBox::CommandBox()
    : m_toggle(parts::action("showCommands", tr("The same by hand"), "right", this, {})), m_text(new QPlainTextEdit)
{
    m_toggle->setCheckable(true);
    m_text->setObjectName("commands");
    m_text->setAccessibleName(m_toggle->text());
    m_text->setReadOnly(true);
    m_text->setFont(theme::fixedFont());
    m_text->setMaximumHeight(8 * fontMetrics().height());
    m_text->hide();
    QAction *copy = parts::action("copyCommands", tr("Copy"), "copy", this,
                                  [this] { QApplication::clipboard()->setText(m_text->toPlainText() + u'\n'); });
    QVBoxLayout *layout = parts::column(this);
    layout->setSpacing(theme::tight);
    layout->addLayout(parts::row({parts::button(m_toggle), parts::button(copy), nullptr}));
    layout->addWidget(m_text);
    connect(m_toggle, &QAction::toggled, this, [this](bool isOpen) {
        m_toggle->setIcon(theme::icon(isOpen ? "down" : "right"));
        m_text->setVisible(isOpen);
    });
    hide();
}

void CommandBox::setCommands(const QList<QStringList> &commands)
{
    const QString text = manual::lines(commands).trimmed();
    if (m_text->toPlainText() != text)
        m_text->setPlainText(text);
    setHidden(text.isEmpty());
}

void CommandBox::unfold()
{
    m_toggle->setChecked(true);
}

} // namespace pw
