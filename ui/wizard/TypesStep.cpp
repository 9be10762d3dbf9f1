#include "wizard/TypesStep.h"

namespace pw {

TypesStep::TypesStep(SetupDraft &draft)
    : SetupStep(draft),
      m_table(new RowView("proposals", {tr("Instance type"), tr("CPU"), tr("Memory"), tr("GPUs"), tr("Fits")}))
{
    m_table->setAccessibleName(tr("Instance types"));
    QVBoxLayout *layout = parts::column(this);
    layout->addWidget(m_table, 1);
    layout->addWidget(parts::paragraph(tr("Each was tried as a patched pod on an empty node, with room for the kubelet "
                                          "and DaemonSets. The Instance types page edits them later."),
                                       true));
    connect(m_table, &RowView::rowToggled, this, &TypesStep::keep);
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

void TypesStep::keep(int position, bool isKept)
{
    const QString &name = m_proposals.at(static_cast<size_t>(position)).name;
    // Not the document's analysis, which may not have caught up with the last click.
    QStringList names = Analysis(environment().values).instanceTypeNames();
    names.removeAll(name);
    if (isKept)
        names << name;
    document().edit(tr("Choose instance types"), [&](LayerEdit &edit) { chooseProposals(edit, m_proposals, names); });
}

void TypesStep::refresh()
{
    std::vector<TableRow> rows;
    for (const TypeProposal &proposal : m_proposals) {
        const Value &resources = proposal.spec["resources"];
        const bool isKept = analysis().instanceType(proposal.name) != nullptr;
        // One that fits no pool can be dropped, but not chosen.
        const TableCell name = proposal.fits || isKept ? TableCell(proposal.name).withCheckBox(isKept)
                                                       : TableCell(proposal.name).withColor(theme::Role::Muted);
        rows.push_back(
            {.key = proposal.name,
             .cells = {name, resources["CPU"].display(), resources["memory"].display(), resources["GPU"].display(),
                       TableCell(proposal.fit)
                           .withColor(proposal.fits ? theme::Role::Text : theme::Role::Muted)
                           .withToolTip(proposal.obstacle)}});
    }
    m_table->setRows(std::move(rows));
}

} // namespace pw
