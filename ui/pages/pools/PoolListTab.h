#pragma once

#include "document/LiveSession.h"
#include "itemmodels/RowView.h"
#include "scheduling/Fit.h"
#include "widgets/Page.h"

class QLabel;

namespace pw {

class Card;
class PoolCards;

/// The pools as cards, and beside them the chosen one: what fits it, its taints and labels, and what can be done to it.
class PoolListTab : public Page {
    Q_OBJECT

public:
    /// `empty` stands in while there is no pool. `live` may be null.
    PoolListTab(Document &document, const LiveSession *live, QWidget *empty);
    /// The path ends in the name of a pool.
    void reveal(const Path &path) override;

protected:
    void refresh() override;

private:
    void showCards();
    void showChosen();
    [[nodiscard]] TableRow fittingTypes(const NodePool &pool) const;
    void editChosen();
    void exportChosen();
    void removeChosen();
    void offerSuggestions();
    [[nodiscard]] const NodePool *chosen() const;

    const LiveSession *m_live;
    QWidget *m_empty;
    QWidget *m_content = nullptr;
    PoolCards *m_cards;
    Card *m_chosen;
    RowView *m_details;
    QLabel *m_note;
    QAction *m_edit;
    QAction *m_remove;
    QAction *m_suggest;
    QAction *m_export;
    QWidget *m_suggestButton;
    QWidget *m_exportButton;
    std::optional<std::vector<FitRow>> m_pods;
    LatestJob m_patching{this};
};

/// The same with its own buttons to add and import, for the guided set-up.
QWidget *makePoolEditor(Document &document);

} // namespace pw
