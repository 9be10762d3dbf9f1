#pragma once

#include "editors/ScalarFields.h"
#include "widgets/FormDialog.h"
#include "widgets/Page.h"
#include "wizard/SetupDraft.h"

class QButtonGroup;

namespace pw {

/// One page of the guided set-up. It shows the draft, and edits it.
class SetupStep : public Page {
    Q_OBJECT

public:
    explicit SetupStep(SetupDraft &draft);

    /// The user has arrived here, which may start reading from a cluster or from Azure.
    virtual void enter() {}

protected:
    [[nodiscard]] SetupDraft &draft() const { return m_draft; }
    [[nodiscard]] const Setup &setup() const { return m_draft.setup(); }

    /// Radio buttons named `names`, whose ids are their positions. `choose` gets the id of one that is clicked.
    QButtonGroup *addChoices(QBoxLayout *layout, const QStringList &names, const QStringList &texts,
                             const std::function<void(Setup &, int)> &choose);
    /// A field that stays in step with one of the answers.
    Field *bind(const QString &name, Field *field, const std::function<Value(const Setup &)> &get,
                const std::function<void(Setup &, const Value &)> &set);
    Field *bindText(const QString &name, QString Setup::*member, const QString &example = {});
    Field *bindProvider();
    static QWidget *withHelp(QWidget *field, const QString &help);
    /// For refresh().
    void showBoundFields();

private:
    SetupDraft &m_draft;
    std::vector<std::pair<Field *, std::function<Value(const Setup &)>>> m_bound;
};

} // namespace pw
