#include "shell/ProblemsPanel.h"

#include "project/ProjectChecks.h"
#include "widgets/ChangeDialog.h"

#include <QHeaderView>
#include <QMenu>

namespace pw {

ProblemsPanel::ProblemsPanel(Document &document, QAction *opener, QWidget *aside)
    : Strip(Qt::TopEdge), m_document(document), m_opener(opener), m_errors(new Pill), m_warnings(new Pill),
      m_hints(new Pill),
      m_severity(parts::comboBox("severityFilter", {tr("Everything"), tr("Warnings and errors"), tr("Errors")})),
      m_filter(parts::searchField("problemFilter", tr("Filter problems"))),
      m_table(new RowView("problems", {tr("Problem"), tr("Where"), tr("Rule")})), m_card(new FindingCard(document)),
      m_fixAll(parts::action("fixAll", tr("Fix &All…"), "fix", this, [this] { fixAll(); })),
      m_ignore(parts::action("ignore", tr("Ignore"), "skipped", this, {})), m_aside(aside)
{
    constexpr int filterColumns = 28;
    m_errors->setObjectName("problemSummary");
    m_severity->setAccessibleName(tr("Severity"));
    m_filter->setMaximumWidth(filterColumns * fontMetrics().averageCharWidth());
    auto *menu = new QMenu(this);
    menu->addAction(
        parts::action("ignoreHere", tr("On this line, with a comment"), {}, this, [this] { silenceCurrent(false); }));
    menu->addAction(parts::action("ignoreInProject", tr("Everywhere, in the project file"), {}, this,
                                  [this] { silenceCurrent(true); }));
    m_ignore->setMenu(menu);
    m_tools = new QWidget;
    m_tools->setLayout(parts::row({nullptr, parts::button(m_fixAll), parts::button(m_ignore), m_severity, m_filter}));
    m_body = makeBody();

    QHBoxLayout *line = parts::row({parts::button(opener), m_errors, m_warnings, m_hints});
    line->addWidget(aside, 1);
    line->addWidget(m_tools, 1);
    line->setContentsMargins(theme::gap, theme::tight, theme::margin, theme::tight);
    QVBoxLayout *layout = parts::column(this);
    layout->setSpacing(0);
    layout->addLayout(line);
    layout->addWidget(m_body, 1);
    connect(opener, &QAction::toggled, this, &ProblemsPanel::unfold);
    connect(&document, &Document::findingsChanged, this, &ProblemsPanel::count);
    connect(&document, &Document::findingsChanged, this, &ProblemsPanel::list);
    connect(&document, &Document::inputChanged, &m_fixing, &LatestJob::cancel);
    connect(m_severity, &QComboBox::currentIndexChanged, this, &ProblemsPanel::list);
    connect(m_card, &FindingCard::placeChosen, this, &ProblemsPanel::findingChosen);
    count();
    unfold();
}

QWidget *ProblemsPanel::makeBody()
{
    m_table->setAccessibleName(tr("Problems"));
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setNoMatchText(tr("The filter hides every problem."));
    m_table->allowSorting();
    m_table->searchWith(m_filter);
    m_table->stretchColumn(0);
    m_table->setMinimumHeight(6 * fontMetrics().height());
    connect(m_table, &RowView::currentRowChanged, this, &ProblemsPanel::showCurrent);
    for (const auto signal : {&RowView::clicked, &RowView::activated})
        connect(m_table, signal, this, [this] { step(0); });
    auto *details = new QWidget;
    parts::column(details, theme::margin)->addWidget(m_card);
    return parts::splitAcross("problemsSplitter", m_table, parts::scrolled(details), {540, 540});
}

void ProblemsPanel::unfold()
{
    const bool isOpen = m_opener->isChecked();
    m_opener->setIcon(theme::icon(isOpen ? "down" : "up"));
    m_aside->setVisible(!isOpen);
    m_tools->setVisible(isOpen);
    m_body->setVisible(isOpen);
    setSizePolicy(QSizePolicy::Preferred, isOpen ? QSizePolicy::Preferred : QSizePolicy::Fixed);
    list();
}

const Finding *ProblemsPanel::current() const
{
    const int row = m_table->currentPosition();
    return row >= 0 && row < std::ssize(m_shown) ? &m_shown[static_cast<size_t>(row)] : nullptr;
}

void ProblemsPanel::count()
{
    const Findings &all = m_document.findings();
    const int errors = countOf(all, Severity::Error);
    const int warnings = countOf(all, Severity::Warning);
    const int hints = countOf(all, Severity::Info);
    if (all.empty())
        m_errors->display(tr("No problems"), theme::Role::Added);
    else
        m_errors->display(errors > 0 ? tr("%n error(s)", nullptr, errors) : QString(), theme::Role::Error);
    m_warnings->display(warnings > 0 ? tr("%n warning(s)", nullptr, warnings) : QString(), theme::Role::Warning);
    m_hints->display(hints > 0 ? tr("%n hint(s)", nullptr, hints) : QString(), theme::Role::Muted);
    m_fixAll->setEnabled(std::ranges::any_of(all, &Finding::hasCertainFix));
}

void ProblemsPanel::list()
{
    if (!m_opener->isChecked())
        return;
    m_shown = bySeverity(m_document.findings());
    m_table->setEmptyText(m_shown.empty() ? tr("No check objects to these values.")
                                          : tr("The filter hides every problem."));
    std::erase_if(m_shown, [this](const Finding &finding) {
        return static_cast<int>(finding.severity) < m_severity->currentIndex();
    });
    std::vector<TableRow> rows;
    const QIcon fixable = theme::icon("fix");
    for (const Finding &finding : m_shown) {
        rows.push_back(
            {.key = finding.rule + u' ' + finding.path.text(),
             .cells = {
                 TableCell(detailsOf(finding).headline)
                     .withToolTip(finding.message)
                     .withIcon(parts::iconOf(finding.severity))
                     .withSortKey(-static_cast<int>(finding.severity)),
                 finding.origin.shortText(),
                 TableCell(finding.rule).withColor(theme::Role::Muted).withIcon(finding.fix ? fixable : QIcon())}});
    }
    m_table->setRows(std::move(rows));
    showCurrent();
}

void ProblemsPanel::showCurrent()
{
    const Finding *finding = current();
    m_ignore->setEnabled(finding != nullptr && !m_document.isBroken());
    // Until one is chosen, the gravest fills the place.
    if (finding == nullptr && !m_shown.empty())
        finding = &m_shown.front();
    m_card->setHidden(finding == nullptr);
    if (finding != nullptr)
        m_card->display(*finding);
}

void ProblemsPanel::step(int direction)
{
    m_opener->setChecked(true);
    if (!m_table->shownRows().isEmpty())
        m_table->stepCurrent(direction);
    if (const Finding *finding = current())
        emit findingChosen(Finding(*finding));
}

void ProblemsPanel::fixCurrent()
{
    if (const Finding *finding = m_opener->isChecked() ? current() : nullptr)
        offerFix(this, m_document, *finding);
    else
        step(1);
}

void ProblemsPanel::fixAll()
{
    m_fixing.start([this, input = m_document.environment()](const std::stop_token &stop) {
        Environments changed{input};
        const auto count = static_cast<int>(fixEnvironments(changed, {}, stop).size());
        return [this, input, count, changed = changed.front()] {
            if (input == m_document.environment())
                offerChange(this, m_document, tr("Fix all problems"),
                            tr("%n fix(es), as one step that can be undone.", nullptr, count), changed);
        };
    });
}

void ProblemsPanel::silenceCurrent(bool inProject)
{
    const Finding *finding = current();
    if (finding == nullptr || !m_document.isSettled())
        return;
    if (const std::optional<Fix> comment =
            inProject ? std::nullopt : silencingFix(*finding, m_document.latest()->values())) {
        m_document.applyFix(*comment);
        return;
    }
    Environment changed = m_document.environment();
    changed.silences.push_back({finding->rule, inProject ? Path() : finding->path});
    m_document.change(tr("Ignore %1").arg(finding->rule), changed);
}

} // namespace pw
