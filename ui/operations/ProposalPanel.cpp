#include "operations/ProposalPanel.h"

#include "operations/OutlineList.h"
#include "theme/Pill.h"
#include "widgets/CodeView.h"

#include "theme/Card.h"
#include <QPainter>
#include <QScrollArea>

namespace pw {
namespace {

QIcon verdictIcon(Verdict::Status status)
{
    const std::array icons{theme::icon("ok", theme::Role::Added), theme::icon("skipped", theme::Role::Muted),
                           parts::iconOf(Severity::Warning), parts::iconOf(Severity::Error)};
    return icons.at(static_cast<size_t>(status));
}

/// Follows the palette, as a label with a pixmap would not.
class IconMark : public QWidget {
public:
    explicit IconMark(QIcon icon) : m_icon(std::move(icon))
    {
        setFixedSize(fontMetrics().height(), fontMetrics().height());
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        m_icon.paint(&painter, rect());
    }

private:
    QIcon m_icon;
};

/// An icon beside a sentence that wraps.
QWidget *iconLine(const QIcon &icon, const QString &text)
{
    auto *line = new QWidget;
    auto *mark = new IconMark(icon);
    QHBoxLayout *layout = parts::row({mark, parts::paragraph(text)});
    layout->setAlignment(mark, Qt::AlignTop);
    layout->setStretch(1, 1);
    line->setLayout(layout);
    return line;
}

QWidget *checkLinesOf(const Verdicts &checks)
{
    auto *content = new QWidget;
    content->setObjectName("planChecks");
    QVBoxLayout *layout = parts::column(content);
    for (const Verdict &check : checks)
        layout->addWidget(iconLine(verdictIcon(check.status), check.text));
    layout->addStretch(1);
    return content;
}

theme::Role roleOfMark(Outline::Mark mark)
{
    switch (mark) {
    case Outline::Mark::Missing:
    case Outline::Mark::Edited:
        return theme::Role::Warning;
    case Outline::Mark::Add:
        return theme::Role::Added;
    case Outline::Mark::Change:
        return theme::Role::Accent;
    case Outline::Mark::Remove:
        return theme::Role::Removed;
    case Outline::Mark::Hook:
        return theme::Role::Special;
    case Outline::Mark::Label:
    case Outline::Mark::None:
        break;
    }
    return theme::Role::Muted;
}

theme::Role roleOfProgress(const Progress &progress)
{
    switch (progress.stage) {
    case Progress::Stage::Running:
        return progress.text.isEmpty() ? theme::Role::Accent : theme::Role::Warning;
    case Progress::Stage::Done:
        return theme::Role::Added;
    case Progress::Stage::Failed:
        return theme::Role::Error;
    case Progress::Stage::NotReached:
        break;
    }
    return theme::Role::Muted;
}

/// "2 warnings" and the like, the gravest first.
std::vector<std::pair<QString, theme::Role>> checkTallies(const Verdicts &checks)
{
    using enum Verdict::Status;
    const auto count = [&](Verdict::Status status) {
        return static_cast<int>(std::ranges::count(checks, status, &Verdict::status));
    };
    std::vector<std::pair<QString, theme::Role>> tallies;
    if (count(Failed) > 0)
        tallies.emplace_back(ProposalPanel::tr("%1 failed").arg(count(Failed)), theme::Role::Error);
    if (count(Warning) > 0)
        tallies.emplace_back(ProposalPanel::tr("%n warning(s)", nullptr, count(Warning)), theme::Role::Warning);
    if (count(Unknown) > 0)
        tallies.emplace_back(ProposalPanel::tr("%1 unknown").arg(count(Unknown)), theme::Role::Muted);
    if (count(Ok) > 0)
        tallies.emplace_back(ProposalPanel::tr("%n check(s) passed", nullptr, count(Ok)), theme::Role::Added);
    return tallies;
}

} // namespace

ProposalPanel::ProposalPanel()
    : m_tallies(new QWidget), m_list(new OutlineList("planParts", tr("Parts of the plan"))),
      m_listCard(m_list->onCard()), m_detail(new Card), m_remark(parts::paragraph({}, true)),
      m_diff(new CodeView("planDiff", CodeView::Language::Diff)),
      m_checkLines(qobject_cast<QScrollArea *>(parts::scrolled(new QWidget)))
{
    setObjectName("planView");
    m_tallies->setObjectName("planTallies");
    m_tallies->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_remark->setObjectName("planRemark");
    m_diff->setExtraAscent(2);
    m_diff->setExtraDescent(2);
    m_detail->body()->addWidget(m_remark);
    m_detail->body()->addWidget(m_diff, 1);
    m_detail->body()->addWidget(m_checkLines, 1);
    QHBoxLayout *sides = parts::row({m_listCard, m_detail});
    sides->setSpacing(theme::margin);
    sides->setStretch(0, 2);
    sides->setStretch(1, 5);
    QVBoxLayout *layout = parts::column(this);
    layout->setSpacing(theme::margin);
    layout->addWidget(m_tallies);
    layout->addLayout(sides, 1);

    connect(m_list, &RowView::currentRowChanged, this, [this] {
        showCurrent();
        m_diff->setFirstVisibleLine(0);
    });
}

void ProposalPanel::setProposal(const Proposal &proposal)
{
    m_list->setRows({});
    setOutline(Outline::of(proposal), proposal.checks());
}

void ProposalPanel::setOutline(const Outline &outline, const Verdicts &checks)
{
    const QString shown = m_list->currentPosition() >= firstEntryRow() ? m_list->currentRow().cells.front().text : "";
    m_outline = outline;
    m_checks = checks;
    m_progress.clear();
    m_checkLines->setWidget(checkLinesOf(m_checks));
    showTallies();
    showRows();
    const auto kept = std::ranges::find(m_outline.entries, shown, &Outline::Entry::name);
    // It opens at what needs attention, or else at the first change.
    const bool needsAttention = !m_checks.empty() && m_checks.front().status >= Verdict::Status::Warning;
    if (kept != m_outline.entries.end() && kept->mark != Outline::Mark::None)
        m_list->setCurrentPosition(firstEntryRow() + static_cast<int>(kept - m_outline.entries.begin()));
    else
        m_list->setCurrentPosition(needsAttention || m_outline.entries.empty() ? 0 : firstEntryRow());
    showCurrent();
}

void ProposalPanel::showProgress(const Progress &progress)
{
    if (progress.kind != Progress::Kind::Object)
        return;
    std::vector<Outline::Entry> &entries = m_outline.entries;
    const auto position =
        std::ranges::find_if(entries,
                             [&](const Outline::Entry &entry) {
                                 // Trouble is not to be folded away.
                                 return entry.subjects.contains(progress.subject)
                                        && (entry.mark != Outline::Mark::Label || progress.text.isEmpty());
                             })
        - entries.begin();
    if (position == std::ssize(entries))
        entries.push_back({.caption = progress.subject.section(u'/', 0, 0),
                           .name = progress.subject.section(u'/', 1),
                           .subjects = {progress.subject}});
    m_progress.insert(progress.subject, progress);
    showRows();
    if (!progress.text.isEmpty() || progress.stage == Progress::Stage::Running)
        m_list->setCurrentPosition(firstEntryRow() + static_cast<int>(position));
    showCurrent();
}

bool ProposalPanel::explainsFailure() const
{
    return std::ranges::any_of(m_progress, [](const Progress &progress) {
        return progress.stage == Progress::Stage::Failed && !progress.text.isEmpty();
    });
}

const Progress *ProposalPanel::progressOf(const Outline::Entry &entry) const
{
    const Progress *shown = nullptr;
    for (const QString &subject : entry.subjects) {
        const auto found = m_progress.constFind(subject);
        if (found == m_progress.constEnd())
            return nullptr;
        if (shown == nullptr || shown->stage == Progress::Stage::Done)
            shown = &*found;
    }
    return shown;
}

void ProposalPanel::showTallies()
{
    qDeleteAll(m_tallies->findChildren<QLabel *>());
    delete m_tallies->layout();
    QHBoxLayout *row = parts::row({});
    m_tallies->setLayout(row);
    for (const Outline::Tally &tally : m_outline.tallies)
        row->addWidget(new Pill(tally.text, roleOfMark(tally.mark)));
    for (const auto &[text, role] : checkTallies(m_checks))
        row->addWidget(new Pill(text, role));
    m_tallies->setVisible(row->count() > 0);
    row->addStretch(1);
}

void ProposalPanel::showRows()
{
    std::vector<TableRow> rows;
    if (!m_checks.empty()) {
        const auto [text, role] = checkTallies(m_checks).front();
        rows.push_back(OutlineList::rowFor(tr("Checks"), {}, text, role));
    }
    for (const Outline::Entry &entry : m_outline.entries) {
        const Progress *progress = progressOf(entry);
        rows.push_back(
            progress != nullptr
                ? OutlineList::rowFor(entry.name, entry.caption, progress->state, roleOfProgress(*progress))
                : OutlineList::rowFor(entry.name, entry.caption, Outline::wordFor(entry.mark), roleOfMark(entry.mark)));
    }
    m_listCard->setVisible(rows.size() > 1);
    m_list->setRows(std::move(rows));
}

void ProposalPanel::showCurrent()
{
    const int position = m_list->currentPosition() - firstEntryRow();
    const bool showsChecks = position < 0 && !m_checks.empty();
    const Outline::Entry entry = position >= 0 && position < std::ssize(m_outline.entries)
                                     ? m_outline.entries[static_cast<size_t>(position)]
                                     : Outline::Entry{.name = showsChecks ? tr("Checks") : QString()};
    const Progress *progress = progressOf(entry);
    const bool showsTrouble = progress != nullptr && !progress->text.isEmpty();
    const bool saysNothing = entry.diff.isEmpty() && entry.remark.isEmpty();
    const QString text = showsTrouble ? progress->text : saysNothing ? tr("No change.") : entry.diff;
    m_detail->setTitle(entry.name);
    m_detail->setNote(entry.caption);
    m_remark->setText(entry.remark);
    m_remark->setVisible(!entry.remark.isEmpty() && !showsTrouble);
    m_diff->setBytes(text.chopped(text.endsWith(u'\n') ? 1 : 0).toUtf8());
    m_diff->setVisible(!showsChecks);
    m_checkLines->setVisible(showsChecks);
}

} // namespace pw
