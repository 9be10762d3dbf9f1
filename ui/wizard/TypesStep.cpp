#include "wizard/TypesStep.h"

namespace pw {

TypesStep::TypesStep(SetupDraft &draft)
    : SetupStep(draft),
      m_table(parts::table("proposals", {tr("Instance type"), tr("CPU"), tr("Memory"), tr("GPUs"), tr("Fits")}))
{
    m_table->setAccessibleName(tr("Instance types"));
    QVBoxLayout *layout = parts::column(this);
    layout->addWidget(m_table, 1);
    layout->addWidget(parts::paragraph(tr("Each was tried as a patched pod on an empty node, with room for the kubelet "
                                          "and DaemonSets. The Instance types page edits them later."),
                                       true));
    connect(m_table, &QTreeWidget::itemChanged, this, [this] {
        QStringList names;
        for (QTreeWidgetItemIterator item(m_table, QTreeWidgetItemIterator::Checked); *item != nullptr; ++item)
            names << (*item)->text(0);
        keep(names);
    });
}

void TypesStep::enter()
{
    m_proposing.start([this, input = document().environment()](const std::stop_token &) {
        const Analysis analysis(input.values);
        return [this, proposals = proposeInstanceTypes(analysis, input.pools),
                basis = proposalBasis(analysis, input.pools)] { present(proposals, basis); };
    });
}

void TypesStep::present(const TypeProposals &proposals, const QString &basis)
{
    m_proposals = proposals;
    if (setup().typesBasis != basis) {
        document().edit(tr("Choose instance types"), [&](LayerEdit &edit) { chooseFittingProposals(edit, proposals); });
        draft().change([&](Setup &setup) { setup.typesBasis = basis; });
    }
    refresh();
}

void TypesStep::keep(const QStringList &names)
{
    document().edit(tr("Choose instance types"), [&](LayerEdit &edit) { chooseProposals(edit, m_proposals, names); });
}

void TypesStep::refresh()
{
    const QSignalBlocker quiet(m_table);
    parts::setRowCount(m_table, static_cast<int>(m_proposals.size()));
    for (int row = 0; const TypeProposal &proposal : m_proposals) {
        const Value &resources = proposal.spec["resources"];
        QTreeWidgetItem *item = m_table->topLevelItem(row++);
        parts::setRow(item, {proposal.name, resources["CPU"].display(), resources["memory"].display(),
                             resources["GPU"].display(), proposal.fit});
        item->setCheckState(0, analysis().instanceType(proposal.name) != nullptr ? Qt::Checked : Qt::Unchecked);
        item->setDisabled(!proposal.fits && item->checkState(0) == Qt::Unchecked);
    }
}

} // namespace pw
