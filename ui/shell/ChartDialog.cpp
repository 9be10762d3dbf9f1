#include "shell/ChartDialog.h"

#include "operations/ProposalPanel.h"
#include "project/OtherValues.h"
#include "theme/EmptyState.h"
#include "widgets/Parts.h"

#include <QCheckBox>

namespace pw {

ChartDialog::ChartDialog(QWidget *parent, Document &document, Workspace &workspace, ChartFollower &follower)
    : FormDialog(parent, "chartVersionDialog", tr("Chart"), tr("Apply")), m_document(document), m_workspace(workspace),
      m_follower(follower),
      m_version(parts::comboBox("chartVersion", QStringList{QString()} + ChartVersion::builtInNames())),
      m_reference(new QLineEdit(document.environment().target.chart)),
      m_isExact(new QCheckBox(tr("&Exact mode: have Helm render this chart"))), m_notes(new Banner("upgradeNotes")),
      m_changes(new ProposalPanel), m_nothing(new EmptyState("compare", {}, {}))
{
    constexpr int leastColumns = 24;
    m_version->setEditable(true);
    m_version->lineEdit()->setPlaceholderText(tr("Tell from the keys"));
    m_version->setMinimumContentsLength(leastColumns);
    m_reference->setObjectName("chartReference");
    m_reference->setPlaceholderText(operatorChart);
    m_reference->setToolTip(tr("A folder, an archive, or a reference that Helm can pull."));
    m_isExact->setObjectName("exactMode");
    m_isExact->setToolTip(
        tr("Instance types, patches and keys then come from the chart itself, whatever its version."));
    m_isExact->setChecked(document.analysis()->isExact() || workspace.remembersExactMode());
    m_nothing->setObjectName("noUpgradeChanges");
    form()->addRow(tr("&Version"), m_version);
    form()->addRow(tr("&Chart"), m_reference);
    form()->addRow(m_isExact);
    form()->addRow(m_notes);
    addBody(m_changes);
    addBody(m_nothing);
}

void ChartDialog::offer(const QString &proposed)
{
    const std::optional<ChartVersion> &named = m_document.environment().values.chart;
    m_version->setCurrentText(!proposed.isEmpty() ? proposed : named ? named->text() : QString());
    connect(m_version, &QComboBox::currentTextChanged, this, &ChartDialog::advise);
    advise();
    ask([this] { return apply(); }, 140, 32);
}

Result<Environment> ChartDialog::chosen() const
{
    Environment changed = m_document.environment();
    changed.target.chart = m_reference->text().trimmed();
    changed.values.chart.reset();
    if (m_version->currentText().trimmed().isEmpty())
        return changed;
    return ChartVersion::parse(m_version->currentText()).map([&](const ChartVersion &version) {
        changed.values.chart = version;
        return changed;
    });
}

void ChartDialog::advise()
{
    const ChartVersion now = m_document.analysis()->values().chart;
    Result<Environment> after = chosen();
    if (!after || !after->values.chart || after->values.chart->number == now.number) {
        m_comparing.cancel();
        present({}, (now.isAssumed ? tr("Chart %1 is assumed") : tr("These values are for chart %1")).arg(now.text()),
                tr("Choose another version to see what it changes for them. Those in the list have built-in rules; "
                   "later ones need exact mode."));
        return;
    }
    Environment before = m_document.environment();
    before.values.chart = now;
    before.values.exactChart = after->values.exactChart = nullptr;
    m_comparing.start([this, before, after = *after](const std::stop_token &stop) {
        return [this, result = compareForSharing(before, {}, after, Secrets::Masked, stop)] {
            present(result.value_or(Comparison()), tr("Nothing differs in effect"),
                    result ? QString() : m_document.redactor().masked(result.error().text()));
        };
    });
}

void ChartDialog::present(const Comparison &comparison, const QString &emptyTitle, const QString &emptyText)
{
    const Outline outline = Outline::of(comparison);
    m_notes->display(Severity::Warning, comparison.notes.join(u'\n'));
    m_changes->setOutline(outline);
    m_changes->setVisible(!outline.entries.empty());
    m_nothing->display(emptyTitle, emptyText);
    m_nothing->setVisible(outline.entries.empty());
}

Result<void> ChartDialog::apply()
{
    return chosen().map([this](const Environment &changed) {
        m_document.change(tr("Change the chart"), changed);
        m_workspace.rememberExactMode(m_isExact->isChecked());
        if (m_isExact->isChecked())
            m_follower.follow();
        else
            m_follower.stop();
    });
}

} // namespace pw
