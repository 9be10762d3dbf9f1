#include "shell/CommandPalette.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPointer>
#include <QRegularExpression>

namespace pw {

CommandPalette::CommandPalette(QWidget *window, std::vector<Entry> entries)
    : QDialog(window), m_entries(std::move(entries)),
      m_search(parts::searchField("paletteSearch", tr("Type a command, a setting or an instance type"))),
      m_list(new RowView("paletteList", {tr("Command"), tr("Keys")}))
{
    setObjectName("commandPalette");
    setWindowTitle(tr("Commands"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_list->setAccessibleName(tr("Commands"));
    m_list->setHeaderHidden(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_search->installEventFilter(this);
    QVBoxLayout *layout = parts::column(this, theme::gap);
    layout->addWidget(m_search);
    layout->addWidget(m_list);
    connect(m_search, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(m_search, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(m_list, &RowView::clicked, this, &CommandPalette::runCurrent);
    resize(110 * fontMetrics().horizontalAdvance(u'x'), 24 * fontMetrics().height());
    std::vector<TableRow> rows;
    rows.reserve(m_entries.size());
    for (const Entry &entry : m_entries)
        rows.push_back({.cells = {entry.text, entry.detail}});
    m_list->setRows(std::move(rows));
    filter();
}

std::vector<CommandPalette::Entry> CommandPalette::commandsOf(const QWidget *menu, const QString &prefix)
{
    // Japanese appends its mnemonics, as in "ファイル(&F)".
    static const QRegularExpression mnemonic(R"(\(&\w\)|&(.))");
    std::vector<Entry> entries;
    for (QAction *action : menu->actions()) {
        if (!action->isEnabled() || !action->isVisible() || action->isSeparator())
            continue;
        const QString text = prefix + action->text().replace(mnemonic, "\\1");
        if (const auto *submenu = action->menu<QMenu *>()) {
            std::ranges::move(commandsOf(submenu, text + " › "), std::back_inserter(entries));
            continue;
        }
        entries.push_back({text, action->shortcut().toString(QKeySequence::NativeText), [action = QPointer(action)] {
                               if (action)
                                   action->trigger();
                           }});
    }
    return entries;
}

void CommandPalette::filter()
{

    m_list->setSearch(m_search->text());
    m_list->setCurrentIndex(m_list->model()->index(0, 0));
}

void CommandPalette::runCurrent()
{
    const int row = m_list->currentPosition();
    if (row < 0)
        return;
    // Later, so that the command finds the window active and this dialog gone.
    QMetaObject::invokeMethod(parent(), m_entries[static_cast<size_t>(row)].run, Qt::QueuedConnection);
    accept();
}

bool CommandPalette::eventFilter(QObject *watched, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        return QApplication::sendEvent(m_list, event);
    return QDialog::eventFilter(watched, event);
}

} // namespace pw
