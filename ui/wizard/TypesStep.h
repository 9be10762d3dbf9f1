#pragma once

#include "itemmodels/RowView.h"
#include "operations/setup/TypeProposals.h"
#include "wizard/SetupStep.h"

namespace pw {

/// The instance types proposed from the pools, each with where it fits.
class TypesStep : public SetupStep {
    Q_OBJECT

public:
    explicit TypesStep(SetupDraft &draft);

    void enter() override;

protected:
    void refresh() override;

private:
    void present(const TypeProposals &proposals, const QString &basis);
    void keep(int position, bool isKept);

    RowView *m_table;
    TypeProposals m_proposals;
    LatestJob m_proposing{this};
};

} // namespace pw
