#include "pages/compare/ComparePage.h"

#include "project/Files.h"
#include "project/OtherValues.h"
#include "project/replies/ReviewReport.h"

#include "operations/ProposalPanel.h"
#include "theme/Card.h"
#include "theme/EmptyState.h"
#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QMenu>

namespace pw {
ComparePage::ComparePage(Document &document, const Workspace &workspace, ClusterSession &cluster)
    : Page(document), m_share(parts::action("shareReport", tr("Report"), "export", this, {})),
      m_filter(parts::searchField("changeFilter", tr("Filter changes"))),
      m_baseline(new BaselineBar(document, workspace, cluster, m_filter)), m_notes(new Banner("compareNotes")),
      m_panel(new ProposalPanel), m_empty(new EmptyState("compare", {}, {})), m_emptyCard(new Card({}, m_empty))
{
    auto *menu = new QMenu(this);
    menu->addAction(parts::action("copyMarkdown", tr("Copy as Markdown"), "copy", this, [this] {
        handOver([this](const Comparison &comparison) {
            QApplication::clipboard()->setText(markdownReport(comparison));
            m_notes->display(Severity::Info, tr("Copied."));
        });
    }));
    menu->addAction(parts::action("saveMarkdown", tr("Save as Markdown…"), "save", this,
                                  [this] { save("review.md", markdownReport); }));
    menu->addAction(
        parts::action("saveHtml", tr("Save as HTML…"), "save", this, [this] { save("review.html", htmlReport); }));
    m_share->setMenu(menu);
    m_empty->setObjectName("noChanges");

    QVBoxLayout *layout = startLayout(tr("Compare"), {});
    header().addActions({parts::button(m_share)});
    layout->addWidget(m_baseline);
    layout->addWidget(m_notes);
    layout->addWidget(m_panel, 1);
    layout->addWidget(m_emptyCard, 1);
    showChanges();

    connect(m_filter, &QLineEdit::textChanged, this, &ComparePage::showChanges);
    connect(m_baseline, &BaselineBar::changed, this, &ComparePage::refreshIfVisible);
    connect(&workspace, &Workspace::saved, this, &ComparePage::refreshIfVisible);
}

ComparePage::Comparer ComparePage::comparer() const
{
    const std::optional<BaselineBar::Baseline> baseline = m_baseline->baseline();
    if (!baseline)
        return {};
    return [baseline = *baseline, after = environment()](Secrets secrets, const std::stop_token &stop) {
        return baseline.read().and_then(
            [&](const Environment &before) { return compareForSharing(before, baseline.name, after, secrets, stop); });
    };
}

void ComparePage::refresh()
{
    const Comparer compare = comparer();
    if (!compare) {
        m_comparing.cancel();
        present(Comparison());
        return;
    }
    const Secrets secrets = document().showsSecrets() ? Secrets::Shown : Secrets::Masked;
    m_comparing.start([this, compare, secrets](const std::stop_token &stop) {
        return [this, result = compare(secrets, stop)] { present(result); };
    });
}

void ComparePage::present(const Result<Comparison> &result)
{
    const bool isCompared = result && !result->sections.empty();
    m_share->setEnabled(isCompared);
    if (!result) {
        m_notes->display(Severity::Error, document().redactor().masked(result.error().text()), tr("Retry"),
                         [this] { refresh(); });
        // The last good comparison stays only while it is the open YAML that is broken.
        if (document().isBroken())
            return;
    } else {
        m_notes->display(Severity::Warning, result->notes.join(u'\n'));
    }
    m_comparison = result.value_or(Comparison());
    showChanges();
}

void ComparePage::showChanges()
{
    const bool isCompared = !m_comparison.sections.empty();
    const bool differs = m_comparison.changeCount() > 0;
    const Outline outline = Outline::of(m_comparison, m_filter->text().trimmed());
    header().setLine(isCompared ? tr("What changes in effect from %1 to the open values.").arg(m_comparison.before.name)
                                : tr("What changes in effect from other values to the open ones."));
    if (differs)
        m_empty->display(tr("Nothing matches"), tr("Try fewer words."));
    else if (isCompared)
        m_empty->display(tr("Nothing differs in effect"),
                         tr("Edit the values, or compare with another environment, a git commit or the live release."));
    else
        m_empty->display(tr("There is nothing to compare with yet"), tr("Choose the other side above."));
    m_filter->setEnabled(differs);
    m_panel->setOutline(outline);
    m_panel->setVisible(!outline.entries.empty());
    m_emptyCard->setVisible(outline.entries.empty());
}

void ComparePage::handOver(const std::function<void(const Comparison &)> &use)
{
    const Comparer compare = comparer();
    if (!compare)
        return;
    m_sharing.start([this, use, compare](const std::stop_token &stop) {
        return [this, use, result = compare(Secrets::Masked, stop)] { result ? use(*result) : present(result); };
    });
}

void ComparePage::save(const QString &suggestion, QString (*format)(const Comparison &))
{
    const QString path = document().prompts().fileToSave(tr("Save report"), suggestion);
    if (path.isEmpty())
        return;
    handOver([this, path, format](const Comparison &comparison) {
        if (const Result<void> saved = writeBytes(path, format(comparison).toUtf8()); saved)
            m_notes->display(Severity::Info, tr("Saved as %1.").arg(QFileInfo(path).fileName()));
        else
            m_notes->display(Severity::Error, saved.error().text());
    });
}

} // namespace pw
