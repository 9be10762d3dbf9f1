#pragma once

#include "itemmodels/RowView.h"
#include "widgets/FindingNotes.h"
#include "widgets/Page.h"

namespace pw {

class Card;
class ChoiceField;
class EmptyState;
class OperationsField;
class SelectorField;

/// The user's patches to edit, in the order in which they run, and below them the chart's to read.
class PatchesPage : public Page {
    Q_OBJECT

public:
    explicit PatchesPage(Document &document);
    void reveal(const Path &path) override;
    void focusSearch() override;

protected:
    void refresh() override;

private:
    void fillHeader();
    void makeEntryActions();
    void makeDetails();
    void showChosen();
    void fillTable();
    void fitTableToRows();
    void chooseRow();
    void setPart(const QString &label, const char *key, const Value &value);
    void editList(const QString &label, int thenChosen, const std::function<void(LayerEdit &)> &change);
    [[nodiscard]] const PatchEntry *chosen() const;
    /// The chosen entry's index in the user's list.
    [[nodiscard]] int chosenIndex() const { return m_chosen.last().index(); }
    [[nodiscard]] int usersCount() const;

    /// The cause of the chosen entry, which names it better than its row does while patches come and go.
    Path m_chosen;
    RowView *m_table;
    QLineEdit *m_filter;
    Card *m_tableCard;
    Card *m_details;
    EmptyState *m_nothing;
    QLabel *m_effects;
    Banner *m_note;
    FindingNotes *m_findings;
    ChoiceField *m_kind;
    SelectorField *m_selector;
    OperationsField *m_operations;
    QPushButton *m_add = nullptr;
    QList<QAction *> m_entryActions;
};

} // namespace pw
