#include "operations/ReviewDialog.h"

#include "operations/ProposalPanel.h"

#include <QDialogButtonBox>

namespace pw {

ReviewDialog::ReviewDialog(QWidget *parent, const Proposal &proposal, const QString &valuesFile,
                           const std::function<void()> &onAgreed)
    : FormDialog(parent, "reviewDialog", proposal.confirmation.verb, proposal.confirmation.verb), m_proposal(proposal)
{
    auto *submit = findChild<QPushButton *>("submit");
    submit->setAutoDefault(false);
    findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Cancel)->setDefault(true);

    auto *environment = new Banner("reviewEnvironment");
    form()->addRow(environment);
    environment->display(proposal.isProtected ? Severity::Warning : Severity::Info, proposal.environmentLine());
    form()->addRow(parts::paragraph(proposal.title));
    QStringList notes = proposal.notes;
    if (!proposal.writeBack.isEmpty())
        notes << proposal.writeBack.arg(valuesFile);
    if (!notes.isEmpty())
        form()->addRow(parts::paragraph(notes.join(u'\n')));

    if (const QString &name = proposal.confirmation.nameToType; !name.isEmpty()) {
        auto *typed = new QLineEdit;
        typed->setObjectName("typedName");
        QLabel *prompt = parts::paragraph(FormDialog::tr("Type %1 to go ahead.").arg(name));
        typed->setAccessibleName(prompt->text());
        form()->addRow(prompt);
        form()->addRow(typed);
        submit->setEnabled(false);
        connect(typed, &QLineEdit::textChanged, submit,
                [submit, name](const QString &text) { submit->setEnabled(text == name); });
    }

    const bool hasDetails = !proposal.sections.empty() || !proposal.checks().empty();
    if (hasDetails) {
        auto *panel = new ProposalPanel;
        addBody(panel);
        panel->setProposal(proposal);
    }
    ask(
        [onAgreed]() -> Result<void> {
            onAgreed();
            return {};
        },
        hasDetails ? 130 : 70, hasDetails ? 32 : 0);
}

} // namespace pw
