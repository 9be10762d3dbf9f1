#include "shell/ProblemsPanel.h"

#include "checks/Fixing.h"
#include "checks/Rules.h"
#include "shell/ChangeDialog.h"

#include <QHeaderView>
#include <QMenu>

namespace pw {

ProblemsPanel::ProblemsPanel(Document &document)
    : m_document(document), m_summary(parts::heading({}, 1)),
      m_severity(parts::comboBox("severityFilter", {tr("Everything"), tr("Warnings and errors"), tr("Errors")})),
      m_filter(parts::searchField("problemFilter", tr("Filter problems"))),
      m_table(new RowView("problems", {tr("Problem"), tr("Where"), tr("Rule")})), m_detail(parts::paragraph()),
      m_fix(parts::action("fix", tr("&Fix…"), "fix", this, [this] { fixCurrent(); })),
      m_fixAll(parts::action("fixAll", tr("Fix &All…"), "fix", this, [this] { fixAll(); })),
      m_ignore(parts::action("ignore", tr("Ignore"), "skipped", this, {}))
{
    constexpr int filterColumns = 28;
    m_summary->setObjectName("problemSummary");
    m_severity->setAccessibleName(tr("Severity"));
    m_filter->setMaximumWidth(filterColumns * fontMetrics().averageCharWidth());
    m_table->setAccessibleName(tr("Problems"));
    m_table->setEmptyText(tr("The filter hides every problem."));
    m_table->setNoMatchText(m_table->accessibleDescription());
    m_table->allowSorting();
    m_table->searchWith(m_filter);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_table->setMinimumHeight(6 * fontMetrics().height());
    auto *menu = new QMenu(this);
    menu->addAction(
        parts::action("ignoreHere", tr("On this line, with a comment"), {}, this, [this] { silenceCurrent(false); }));
    menu->addAction(parts::action("ignoreInProject", tr("Everywhere, in the project file"), {}, this,
                                  [this] { silenceCurrent(true); }));
    m_ignore->setMenu(menu);

    QVBoxLayout *layout = parts::column(this);
    layout->setContentsMargins(theme::margin, theme::tight, theme::margin, theme::tight);
    layout->setSpacing(theme::tight);
    layout->addLayout(parts::row({m_summary, nullptr, parts::button(m_fix), parts::button(m_fixAll),
                                  parts::button(m_ignore), m_severity, m_filter}));
    layout->addWidget(m_table, 1);
    layout->addWidget(m_detail);
    connect(&document, &Document::findingsChanged, this, &ProblemsPanel::refresh);
    connect(&document, &Document::inputChanged, &m_fixing, &LatestJob::cancel);
    connect(m_severity, &QComboBox::currentIndexChanged, this, &ProblemsPanel::refresh);
    connect(m_table, &RowView::currentRowChanged, this, &ProblemsPanel::showCurrent);
    for (const auto signal : {&RowView::clicked, &RowView::activated})
        connect(m_table, signal, this, [this] { step(0); });
    refresh();
}

const Finding *ProblemsPanel::current() const
{
    const int row = m_table->currentPosition();
    return row >= 0 && row < std::ssize(m_shown) ? &m_shown[static_cast<size_t>(row)] : nullptr;
}

void ProblemsPanel::refresh()
{
    const Findings &all = m_document.findings();
    m_shown.clear();
    std::vector<TableRow> rows;
    const QIcon fixable = theme::icon("fix");
    for (const Finding &finding : all) {
        const int rank = static_cast<int>(finding.severity);
        if (rank < m_severity->currentIndex())
            continue;
        m_shown.push_back(finding);
        rows.push_back(
            {.key = finding.rule + u' ' + finding.path.text(),
             .cells = {TableCell(finding.message).withIcon(parts::iconOf(finding.severity)).withSortKey(-rank),
                       finding.origin.shortText(), TableCell(finding.rule).withIcon(finding.fix ? fixable : QIcon())}});
    }
    m_table->setRows(std::move(rows));
    const int errors = countOf(all, Severity::Error);
    const int warnings = countOf(all, Severity::Warning);
    m_summary->setText(
        all.empty()
            ? tr("No problems")
            : tr("Errors: %1   Warnings: %2   Hints: %3").arg(errors).arg(warnings).arg(countOf(all, Severity::Info)));
    if (m_table->isHidden() != all.empty()) {
        m_table->setHidden(all.empty());
        emit emptinessChanged(all.empty());
    }
    m_fixAll->setEnabled(std::ranges::any_of(all, [](const Finding &finding) { return finding.fix.has_value(); }));
    showCurrent();
}

void ProblemsPanel::showCurrent()
{
    const Finding *finding = current();
    const RuleInfo *rule = finding != nullptr ? RuleInfo::find(finding->rule) : nullptr;
    m_fix->setEnabled(finding != nullptr && finding->fix);
    m_fix->setToolTip(finding != nullptr && finding->fix ? parts::toolTip(finding->fix->title)
                                                         : tr("Choose a problem that has a certain fix"));
    m_ignore->setEnabled(finding != nullptr && !m_document.isBroken());
    m_detail->setHidden(rule == nullptr);
    if (rule != nullptr)
        m_detail->setText(finding->message + u'\n' + tr("Why: %1").arg(rule->explanation));
}

void ProblemsPanel::step(int direction)
{
    m_table->stepCurrent(direction);
    if (const Finding *finding = current())
        emit findingChosen(Finding(*finding));
}

void ProblemsPanel::fixCurrent()
{
    const Finding *finding = current();
    if (finding == nullptr || !finding->fix || !m_document.isSettled())
        return;
    const Result<std::vector<ValuesSource>> layers = withFix(m_document.layers(), *finding->fix);
    if (!layers) {
        emit m_document.failed(layers.error());
        return;
    }
    Environment changed = m_document.environment();
    changed.values.layers = *layers;
    offerChange(this, m_document, finding->fix->title, finding->message, changed);
}

void ProblemsPanel::fixAll()
{
    m_fixing.start([this, input = m_document.environment()](const std::stop_token &stop) {
        return [this, input, result = withAllFixes(input.values, input.surroundings(), stop)] {
            Environment changed = input;
            changed.values = result.input;
            offerChange(
                this, m_document, tr("Fix all problems"),
                tr("%n fix(es), as one step that can be undone.", nullptr, static_cast<int>(result.fixed.size())),
                changed);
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
