#pragma once

#include "chart/instancetypes/TypeEdits.h"
#include "itemmodels/RowView.h"
#include "widgets/FindingNotes.h"
#include "widgets/Page.h"

namespace pw {

class InstanceTypeForm;

/// The instance types that the values give, and a form for the chosen one.
class InstanceTypesPage : public Page {
    Q_OBJECT

public:
    explicit InstanceTypesPage(Document &document);
    void reveal(const Path &path) override;
    void focusSearch() override;

protected:
    void refresh() override;

private:
    QLayout *makeToolbar();
    QWidget *makeDetails();
    void showChosen();
    void fillTable();
    void fillRestoreMenu(QMenu *menu);
    void askForNewType(const Value &start);
    void askForNewName();
    bool editTypes(const QString &label, const std::function<Result<void>(TypeEdits &)> &change,
                   const QString &mergeKey = {});
    [[nodiscard]] const InstanceType *chosen() const { return analysis().instanceType(m_chosen); }

    QString m_chosen;
    QLineEdit *m_filter;
    RowView *m_table;
    QWidget *m_details = nullptr;
    QLabel *m_title;
    Banner *m_note;
    FindingNotes *m_findings;
    InstanceTypeForm *m_form;
    QList<QAction *> m_editActions;
    QList<QAction *> m_typeActions;
};

} // namespace pw
