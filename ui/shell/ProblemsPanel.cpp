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
      m_table(parts::table("problems", {tr("Problem"), tr("Where"), tr("Rule")})), m_detail(parts::paragraph()),
      m_fix(parts::action("fix", tr("&Fix…"), "fix", this, [this] { fixCurrent(); })),
      m_fixAll(parts::action("fixAll", tr("Fix &All…"), "fix", this, [this] { fixAll(); })),
      m_ignore(parts::action("ignore", tr("Ignore"), "skipped", this, {}))
{
    constexpr int filterColumns = 28;
    m_summary->setObjectName("problemSummary");
    m_severity->setAccessibleName(tr("Severity"));
    m_filter->setMaximumWidth(filterColumns * fontMetrics().averageCharWidth());
    m_table->setAccessibleName(tr("Problems"));
    parts::setEmptyText(m_table, tr("The filter hides every problem."));
    m_table->setHeaderHidden(true);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_table->setMinimumHeight(3 * fontMetrics().height());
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
    connect(m_filter, &QLineEdit::textChanged, this, &ProblemsPanel::refresh);
    connect(m_severity, &QComboBox::currentIndexChanged, this, &ProblemsPanel::refresh);
    connect(m_table, &QTreeWidget::currentItemChanged, this, &ProblemsPanel::showCurrent);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
        connect(m_table, signal, this, [this] { step(0); });
    refresh();
}

const Finding *ProblemsPanel::current() const
{
    const int row = parts::currentRow(m_table);
    return row >= 0 && row < std::ssize(m_shown) ? &m_shown[static_cast<size_t>(row)] : nullptr;
}

void ProblemsPanel::refresh()
{
    constexpr size_t mostRows = 2000;
    const Findings &all = m_document.findings();
    m_shown.clear();
    for (const Finding &finding : all) {
        const QString text = finding.message + u' ' + finding.rule + u' ' + finding.origin.shortText();
        if (static_cast<int>(finding.severity) >= m_severity->currentIndex()
            && text.contains(m_filter->text(), Qt::CaseInsensitive) && m_shown.size() < mostRows)
            m_shown.push_back(finding);
    }
    parts::setRowCount(m_table, static_cast<int>(m_shown.size()));
    for (int row = 0; const Finding &finding : m_shown) {
        QTreeWidgetItem *item = m_table->topLevelItem(row++);
        parts::setRow(item, {finding.message, finding.origin.shortText(), finding.rule});
        item->setIcon(0, parts::iconOf(finding.severity));
        item->setIcon(2, finding.fix ? theme::icon("fix") : QIcon());
    }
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
    if (m_shown.empty())
        return;
    const int count = static_cast<int>(m_shown.size());
    const int row = parts::currentRow(m_table);
    m_table->setCurrentItem(m_table->topLevelItem(row < 0 ? 0 : (row + direction + count) % count));
    emit findingChosen(Finding(*current()));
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
