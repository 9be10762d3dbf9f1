#include "pages/preview/FactsCard.h"

#include "widgets/Parts.h"

namespace pw {

FactsCard::FactsCard(Document &document)
    : Card(tr("Against the model")), m_document(document),
      m_table(new RowView("baseDifferences", {tr("Part"), tr("The model has"), tr("This pod has")})),
      m_adopt(parts::pushButton("adoptFigures", {}, this, [this] { adoptFigures(); })),
      m_objection(parts::paragraph({}, true))
{
    m_table->setEmptyText(tr("Nothing differs that can be compared."));
    m_table->stretchColumn(1);
    m_table->stretchColumn(2);
    m_adopt->setToolTip(tr("Keep this pod's sidecars in the project, in place of the assumed ones"));
    addActions({m_adopt});
    body()->addWidget(m_table, 1);
    body()->addWidget(m_objection);
}

void FactsCard::display(const PodFacts &facts)
{
    const auto side = [](const QString &text) {
        return text.isEmpty() ? TableCell(tr("None")).withColor(theme::Role::Muted) : TableCell(text);
    };
    std::vector<TableRow> rows;
    for (const BaseDifference &each : facts.differences) {
        const bool isRequests = each.kind == BaseDifference::Kind::Requests;
        const QString subject = isRequests ? tr("%1: requests").arg(each.subject) : each.subject;
        rows.push_back(
            {.key = subject, .cells = {TableCell(subject).inBold(isRequests), side(each.modelled), side(each.real)}});
    }
    m_table->setRows(std::move(rows));
    m_measured = facts.measured.value_or(MeasuredPods());
    const bool isInUse = facts.measured && m_measured == m_document.environment().values.measuredPods;
    m_adopt->setText(isInUse ? tr("Fit uses these figures") : tr("Use these figures for fit"));
    m_adopt->setEnabled(facts.measured && !isInUse);
    m_objection->setText(facts.measured ? QString() : facts.measured.error().sentence());
    m_objection->setVisible(!facts.measured && m_objection->text() != facts.verdict);
}

void FactsCard::adoptFigures()
{
    Environment changed = m_document.environment();
    changed.values.measuredPods = m_measured;
    m_document.change(tr("Use measured sidecars"), changed);
}

} // namespace pw
