#include "pages/deploy/RevisionsDialog.h"

#include "operations/ProposalPanel.h"
#include "operations/helm/Revisions.h"

#include "theme/Label.h"
#include <QDialogButtonBox>

namespace pw {

RevisionsDialog::RevisionsDialog(QWidget *parent, Installation installation, int revision, bool showsSecrets)
    : QDialog(parent), m_installation(std::move(installation)), m_showsSecrets(showsSecrets),
      m_from(parts::comboBox("fromRevision")), m_to(parts::comboBox("toRevision")),
      m_summary(new Banner("comparisonSummary")), m_panel(new ProposalPanel), m_runner(new TaskRunner(this))
{
    setObjectName("revisionsDialog");
    setWindowTitle(tr("Compare revisions"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_from->setAccessibleName(tr("From"));
    m_to->setAccessibleName(tr("To"));
    for (QComboBox *box : {m_from, m_to}) {
        for (const Release &release : m_installation.history) {
            const QStringList facts{QString::number(release.revision), release.status, release.updatedText()};
            box->addItem(facts.join(" · "), release.revision);
        }
        connect(box, &QComboBox::activated, this, &RevisionsDialog::compare);
    }
    m_to->setCurrentIndex(std::clamp(m_to->findData(revision), std::min(1, m_to->count() - 1), m_to->count() - 1));
    m_from->setCurrentIndex(std::max(m_to->currentIndex() - 1, 0));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QVBoxLayout *layout = parts::column(this, theme::section);
    layout->setSpacing(theme::margin);
    layout->addWidget(new Label(windowTitle(), theme::TextStyle::Heading));
    layout->addWidget(parts::captioned({m_from, m_to}));
    layout->addWidget(m_summary);
    layout->addWidget(m_panel, 1);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_runner, &TaskRunner::failed, this,
            [this](const Error &error) { m_summary->display(Severity::Error, error.sentence()); });
    m_panel->setProposal({});
    compare();
    resize(130 * fontMetrics().horizontalAdvance(u'x'), 38 * fontMetrics().height());
    open();
}

void RevisionsDialog::compare()
{
    m_summary->display(Severity::Info, tr("Comparing…"));
    m_runner->start(
        {}, TaskRunner::Effect::Reads,
        [installation = m_installation, from = m_from->currentData().toInt(), to = m_to->currentData().toInt(),
         shows = m_showsSecrets](const Task &) { return compareRevisions(installation, from, to, shows); },
        [this](const Proposal &comparison) {
            m_summary->display(Severity::Info, comparison.title);
            m_panel->setProposal(comparison);
        });
}

} // namespace pw
