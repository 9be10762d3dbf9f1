#include "operations/ReviewDialog.h"

#include "operations/ProposalPanel.h"

#include <QCheckBox>
#include <QDialogButtonBox>

namespace pw {

ReviewDialog::ReviewDialog(QWidget *parent, const Proposal &proposal, const QString &valuesFile,
                           const std::function<void()> &onAgreed)
    : FormDialog(parent, "reviewDialog", proposal.confirmation.verb, proposal.confirmation.verb), m_proposal(proposal)
{
    auto *submit = findChild<QPushButton *>("submit");
    submit->setAutoDefault(false);
    findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Cancel)->setDefault(true);

    if (proposal.hazard) {
        auto *danger = new Banner("reviewHazard");
        form()->addRow(danger);
        danger->display(Severity::Error, proposal.hazard->text());
    }
    auto *environment = new Banner("reviewEnvironment");
    form()->addRow(environment);
    environment->display(proposal.isProtected ? Severity::Warning : Severity::Info, proposal.environmentLine());
    form()->addRow(parts::paragraph(proposal.title));
    QStringList notes = proposal.notes;
    if (!proposal.writeBack.isEmpty())
        notes << proposal.writeBack.arg(valuesFile);
    if (!notes.isEmpty())
        form()->addRow(parts::paragraph(notes.join(u'\n')));

    askForConsent(submit);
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

void ReviewDialog::askForConsent(QPushButton *submit)
{
    QCheckBox *allows = nullptr;
    QLineEdit *typed = nullptr;
    const QString name = m_proposal.confirmation.nameToType;
    if (m_proposal.hazard) {
        allows = new QCheckBox(m_proposal.hazard->consent);
        allows->setObjectName("allowHazard");
        form()->addRow(allows);
    }
    if (!name.isEmpty()) {
        typed = new QLineEdit;
        typed->setObjectName("typedName");
        QLabel *prompt = parts::paragraph(FormDialog::tr("Type %1 to go ahead.").arg(name));
        typed->setAccessibleName(prompt->text());
        form()->addRow(prompt);
        form()->addRow(typed);
    }
    const auto update = [=] {
        submit->setEnabled((allows == nullptr || allows->isChecked()) && (typed == nullptr || typed->text() == name));
    };
    if (allows != nullptr)
        connect(allows, &QCheckBox::toggled, submit, update);
    if (typed != nullptr)
        connect(typed, &QLineEdit::textChanged, submit, update);
    update();
}

} // namespace pw
