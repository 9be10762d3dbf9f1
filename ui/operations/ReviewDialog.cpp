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
    form()->addRow(parts::paragraph(proposal.title));
    QStringList notes = proposal.notes;
    if (!proposal.writeBack.isEmpty())
        notes << proposal.writeBack.arg(valuesFile);
    if (!notes.isEmpty())
        form()->addRow(parts::paragraph(notes.join(u'\n'), true));

    auto *body = new QWidget;
    QVBoxLayout *layout = parts::column(body);
    layout->setSpacing(theme::margin);
    const bool hasDetails = !proposal.sections.empty() || !proposal.checks().empty();
    if (hasDetails) {
        auto *panel = new ProposalPanel;
        layout->addWidget(panel, 1);
        panel->setProposal(proposal);
    }
    askForConsent(layout, submit);
    addBody(body);
    ask(
        [onAgreed]() -> Result<void> {
            onAgreed();
            return {};
        },
        hasDetails ? 130 : 70, hasDetails ? 36 : 0);
    if (auto *typed = findChild<QLineEdit *>("typedName"))
        typed->setFocus();
}

void ReviewDialog::askForConsent(QVBoxLayout *layout, QPushButton *submit)
{
    QCheckBox *allows = nullptr;
    QLineEdit *typed = nullptr;
    const QString name = m_proposal.confirmation.nameToType;
    if (m_proposal.hazard) {
        allows = new QCheckBox(m_proposal.hazard->consent);
        allows->setObjectName("allowHazard");
        layout->addWidget(allows);
    }
    auto *environment = new Banner("reviewEnvironment");
    QHBoxLayout *row = parts::row({environment});
    row->setStretch(0, 1);
    layout->addLayout(row);
    environment->display(m_proposal.isProtected ? Severity::Warning : Severity::Info, m_proposal.environmentLine());
    if (!name.isEmpty()) {
        typed = new QLineEdit;
        typed->setObjectName("typedName");
        QLabel *prompt = parts::label(FormDialog::tr("Type %1 to go ahead.").arg(name));
        typed->setAccessibleName(prompt->text());
        row->addWidget(prompt);
        row->addWidget(typed);
    }
    const auto update = [=] {
        submit->setEnabled((allows == nullptr || allows->isChecked()) && (typed == nullptr || typed->text() == name));
        // Whoever has typed the name means Enter to go ahead.
        if (typed != nullptr && submit->isEnabled())
            submit->setDefault(true);
    };
    if (allows != nullptr)
        connect(allows, &QCheckBox::toggled, submit, update);
    if (typed != nullptr)
        connect(typed, &QLineEdit::textChanged, submit, update);
    update();
}

} // namespace pw
