#pragma once

#include "chart/instancetypes/TypeEdits.h"
#include "widgets/FindingNotes.h"
#include "widgets/Page.h"

namespace pw {

class Card;
class FitFollower;
class FitSummary;
class InstanceTypeForm;
class TypeTable;

/// The instance types that the values give, where each fits, and a form for the chosen one.
class InstanceTypesPage : public Page {
    Q_OBJECT

public:
    explicit InstanceTypesPage(Document &document);
    void reveal(const Path &path) override;
    void focusSearch() override;

protected:
    void refresh() override;

private:
    void fillHeader();
    void makeDetails();
    void showChosen();
    void showFit();
    void fillTable();
    void fillRestoreMenu(QMenu *menu);
    void askForNewType(const Value &start);
    void askForNewName();
    bool editTypes(const QString &label, const std::function<Result<void>(TypeEdits &)> &change,
                   const QString &mergeKey = {});
    [[nodiscard]] const InstanceType *chosen() const { return analysis().instanceType(m_chosen); }

    QString m_chosen;
    QLineEdit *m_filter;
    FitFollower *m_fits;
    TypeTable *m_table;
    Card *m_tableCard;
    Card *m_details;
    FitSummary *m_fit;
    Banner *m_noPools;
    Banner *m_note;
    FindingNotes *m_findings;
    InstanceTypeForm *m_form;
    QList<QAction *> m_editActions;
    QList<QAction *> m_typeActions;
};

} // namespace pw
