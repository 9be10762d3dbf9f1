#include "widgets/FindingCard.h"

#include "checks/Rules.h"
#include "project/ProjectChecks.h"
#include "project/Remedies.h"
#include "widgets/ChangeDialog.h"
#include "widgets/Parts.h"

#include <QHeaderView>

namespace pw {

QString severityTitle(Severity severity)
{
    switch (severity) {
    case Severity::Error:
        return FindingCard::tr("Error");
    case Severity::Warning:
        return FindingCard::tr("Warning");
    case Severity::Info:
        break;
    }
    return FindingCard::tr("Hint");
}

void offerFix(QWidget *parent, Document &document, const Finding &finding)
{
    if (!finding.fix || !document.isSettled())
        return;
    const Result<Environment> changed = withFix(document.environment(), *finding.fix);
    if (!changed) {
        emit document.failed(changed.error());
        return;
    }
    const QString doubt =
        finding.fix->isGuess ? u' ' + FindingCard::tr("This change is a guess at what you meant.") : QString();
    offerChange(parent, document, finding.fix->title, finding.message + doubt, *changed);
}

FindingCard::FindingCard(Document &document)
    : m_document(document), m_severity(new Pill), m_headline(parts::paragraph()),
      m_place(parts::button(
          parts::action("showPlace", tr("Show"), {}, this, [this] { emit placeChosen(Finding(m_finding)); }))),
      m_note(parts::paragraph()), m_facts(new RowView("findingFacts", {{}, {}, {}, {}})),
      m_reason(parts::paragraph({}, true)),
      m_fix(parts::pushButton("fixFinding", {}, this, [this] { offerFix(window(), m_document, m_finding); }))
{
    setObjectName("findingCard");
    m_headline->setObjectName("findingHeadline");
    m_headline->setFont(theme::font(theme::TextStyle::Strong));
    m_place->setToolButtonStyle(Qt::ToolButtonTextOnly);
    m_place->setForegroundRole(QPalette::Link);
    m_reason->setFont(theme::font(theme::TextStyle::Small));
    m_facts->setAccessibleName(tr("Facts"));
    m_facts->setEmptyText(tr("Facts"));
    m_facts->setFrameShape(QFrame::NoFrame);
    m_facts->stretchColumn(1);
    m_facts->stretchColumn(2);
    m_facts->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QHBoxLayout *heading = parts::row({m_severity, m_headline, m_place});
    heading->setStretch(1, 1);
    QVBoxLayout *layout = parts::column(this);
    layout->setSpacing(theme::tight);
    layout->addLayout(heading);
    for (QWidget *part : std::initializer_list<QWidget *>{m_note, m_facts, m_reason})
        layout->addWidget(part);
    layout->addWidget(m_fix, 0, Qt::AlignLeft);
    layout->addStretch(1);
    connect(m_facts, &RowView::buttonClicked, this, &FindingCard::takeRemedy);
}

void FindingCard::display(const Finding &finding)
{
    constexpr int fixColumns = 48;
    m_finding = finding;
    m_details = detailsOf(finding);
    m_severity->display(severityTitle(finding.severity), parts::roleOf(finding.severity));
    m_headline->setText(m_details.headline);
    const QString place = finding.origin.shortText();
    m_place->defaultAction()->setText(place.isEmpty() ? tr("Show") : parts::withoutMnemonic(place));
    m_place->setHidden(place.isEmpty() && finding.path.isEmpty());
    m_note->setText(m_details.note);
    m_note->setHidden(m_details.note.isEmpty());
    const RuleInfo *rule = RuleInfo::find(finding.rule);
    m_reason->setText(rule != nullptr ? finding.rule + ": " + rule->explanation : finding.rule);
    m_reason->setHidden(!m_details.facts.empty());
    const QString fix = !finding.fix           ? QString()
                        : finding.fix->isGuess ? tr("Suggestion: %1").arg(finding.fix->title)
                                               : finding.fix->title;
    m_fix->setText(parts::withoutMnemonic(
        fontMetrics().elidedText(fix, Qt::ElideMiddle, fixColumns * fontMetrics().averageCharWidth()) + u'…'));
    m_fix->setHidden(fix.isEmpty());
    showFacts();
}

void FindingCard::showFacts()
{
    std::vector<TableRow> rows;
    for (const Fact &fact : m_details.facts) {
        rows.push_back(
            {.key = fact.subject,
             .cells = {fact.subject, fact.wanted, TableCell(fact.found).withColor(parts::roleOf(m_finding.severity)),
                       fact.remedy ? TableCell::button(fact.remedy->title) : TableCell()}});
    }
    m_facts->setHeadings({{}, m_details.wantedHeading, m_details.foundHeading, {}});
    m_facts->setRows(std::move(rows));
    m_facts->setHidden(m_details.facts.empty());
    m_facts->fitHeightToRows(std::max(m_facts->rowCount(), 1));
}

void FindingCard::takeRemedy(int row)
{
    const std::optional<Remedy> remedy = m_details.facts.at(static_cast<size_t>(row)).remedy;
    if (!remedy || !m_document.isSettled() || m_document.isBroken())
        return;
    const Result<Environment> changed = withRemedy(m_document.environment(), m_document.latest()->values(), *remedy);
    if (!changed) {
        emit m_document.failed(changed.error());
        return;
    }
    if (remedy->pool.isEmpty()
        || m_document.prompts().confirm(tr("Change the description of %1?").arg(remedy->pool),
                                        tr("No cluster is changed. The real pool needs the same change."),
                                        tr("Change")))
        m_document.change(remedy->title, *changed);
}

} // namespace pw
