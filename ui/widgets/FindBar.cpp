#include "widgets/FindBar.h"

#include "theme/Label.h"
#include "widgets/YamlEditor.h"

#include <QAction>
#include <QKeyEvent>

namespace pw {

FindBar::FindBar(YamlEditor *editor)
    : m_editor(editor), m_sought(new QLineEdit), m_replacement(new QLineEdit),
      m_count(new Label({}, theme::TextStyle::Small, theme::Role::Muted)),
      m_matchesCase(parts::action("matchCase", tr("Match case"), {}, this, {})), m_replaceRow(new QWidget)
{
    setObjectName("findBar");
    m_sought->setObjectName("findText");
    m_sought->setPlaceholderText(tr("Find"));
    m_replacement->setObjectName("replaceText");
    m_replacement->setPlaceholderText(tr("Replace with"));
    for (QLineEdit *edit : {m_sought, m_replacement})
        edit->setAccessibleName(edit->placeholderText());
    m_count->setObjectName("findCount");
    m_matchesCase->setCheckable(true);
    QToolButton *matchesCase = parts::button(m_matchesCase);
    m_matchesCase->setToolTip(m_matchesCase->text());
    m_matchesCase->setIconText("Aa");
    const auto icon = [this](const char *name, const QString &text, const char *picture,
                             const std::function<void()> &run) {
        return parts::button(parts::action(name, text, picture, this, run), Qt::ToolButtonIconOnly);
    };
    QHBoxLayout *findRow = parts::row({m_sought, m_count, matchesCase,
                                       icon("previousMatch", tr("Previous match"), "up", [this] { step(false); }),
                                       icon("nextMatch", tr("Next match"), "down", [this] { step(true); }),
                                       icon("closeFind", tr("Close"), "close", [this] { dismiss(); })});
    findRow->setSpacing(2);
    m_count->setContentsMargins(theme::tight, 0, 0, 0);
    m_replaceRow->setLayout(
        parts::row({m_replacement, parts::pushButton("replaceOne", tr("Replace"), this, [this] { replaceOne(); }),
                    parts::pushButton("replaceAll", tr("All"), this, [this] { replaceAll(); })}));
    QVBoxLayout *layout = parts::column(this, theme::gap);
    layout->setSpacing(theme::tight);
    layout->addLayout(findRow);
    layout->addWidget(m_replaceRow);
    hide();

    const auto searchAnew = [this] {
        search();
        selectFrom(m_editor->selection().first, true);
    };
    connect(m_sought, &QLineEdit::textEdited, this, searchAnew);
    connect(m_matchesCase, &QAction::toggled, this, searchAnew);
    connect(editor, &YamlEditor::settled, this, &FindBar::search);
    connect(editor, &YamlEditor::selectionChanged, this, &FindBar::showCount);
}

void FindBar::open(bool replaces)
{
    m_editor->catchUp();
    const auto [begin, end] = m_editor->selection();
    const QByteArray selected = m_editor->bytes().mid(begin, end - begin);
    if (!selected.isEmpty() && !selected.contains('\n') && !m_editor->coversAnyOf({begin, end}))
        m_sought->setText(QString::fromUtf8(selected));
    m_replaceRow->setVisible(replaces);
    show();
    m_sought->setFocus();
    m_sought->selectAll();
    search();
}

void FindBar::search()
{
    m_matches = m_editor->markMatches(isHidden() ? QString() : m_sought->text(), m_matchesCase->isChecked());
    showCount();
}

void FindBar::showCount()
{
    const auto current = std::ranges::find(m_matches, m_editor->selection());
    const int count = static_cast<int>(m_matches.size());
    if (count == 0)
        m_count->display(m_sought->text().isEmpty() ? QString() : tr("No match"), theme::Role::Error);
    else if (current == m_matches.end())
        m_count->display(QString::number(count), theme::Role::Muted);
    else
        m_count->display(tr("%1 of %2").arg(current - m_matches.begin() + 1).arg(count), theme::Role::Muted);
}

void FindBar::selectFrom(int byte, bool forwards)
{
    if (m_matches.empty())
        return;
    const auto count = std::ssize(m_matches);
    const auto next = std::ranges::lower_bound(m_matches, std::pair(byte, 0)) - m_matches.begin();
    m_editor->select(m_matches[static_cast<size_t>((next + (forwards ? 0 : count - 1)) % count)]);
    showCount();
}

void FindBar::step(bool forwards)
{
    m_editor->catchUp();
    if (isHidden())
        open(false);
    selectFrom(forwards ? m_editor->selection().second : m_editor->selection().first, forwards);
}

void FindBar::replaceOne()
{
    m_editor->catchUp();
    const std::pair<int, int> selected = m_editor->selection();
    if (!std::ranges::binary_search(m_matches, selected)) {
        step(true);
        return;
    }
    const QByteArray replacement = m_replacement->text().toUtf8();
    m_editor->replaceRanges(tr("Replace"), {selected}, replacement);
    selectFrom(selected.first + static_cast<int>(replacement.size()), true);
}

void FindBar::replaceAll()
{
    m_editor->catchUp();
    const std::vector<std::pair<int, int>> matches = m_matches;
    m_editor->replaceRanges(tr("Replace all"), matches, m_replacement->text().toUtf8());
    m_count->display(tr("%1 replaced").arg(matches.size()), theme::Role::Muted);
}

void FindBar::dismiss()
{
    m_editor->setFocus();
    hide();
    search();
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (isEnter && m_replacement->hasFocus())
        replaceOne();
    else if (isEnter)
        step(!event->modifiers().testFlag(Qt::ShiftModifier));
    else
        QWidget::keyPressEvent(event);
}

} // namespace pw
