#pragma once

#include "itemmodels/RowView.h"
#include "widgets/FindingNotes.h"
#include "widgets/Page.h"

class QCheckBox;

namespace pw {

class ChoiceField;
class OperationsField;
class SelectorField;

/// All patches in the order in which they run: the chart's to read, the user's to edit.
class PatchesPage : public Page {
    Q_OBJECT

public:
    explicit PatchesPage(Document &document);
    void reveal(const Path &path) override;
    void focusSearch() override;

protected:
    void refresh() override;

private:
    QLayout *makeToolbar();
    QWidget *makeDetails();
    void showChosen();
    void fillTable();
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
    QCheckBox *m_showsCharts;
    QWidget *m_details = nullptr;
    Banner *m_note;
    FindingNotes *m_findings;
    ChoiceField *m_kind;
    SelectorField *m_selector;
    OperationsField *m_operations;
    QAction *m_add = nullptr;
    QList<QAction *> m_entryActions;
};

} // namespace pw
