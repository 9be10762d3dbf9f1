#include "pages/compare/ComparePage.h"

#include "project/Files.h"
#include "project/OtherValues.h"
#include "project/replies/ReviewReport.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QHeaderView>
#include <QMenu>

namespace pw {
namespace {

QIcon changeIcon(Change kind)
{
    using enum Change;
    return kind == Added     ? theme::icon("add", theme::Role::Added)
           : kind == Removed ? theme::icon("skipped", theme::Role::Removed)
                             : theme::icon("edit", theme::Role::Warning);
}

TableRow changeRow(const Comparison::Row &row)
{
    QStringList facts{row.kindLabel() + ": " + row.subject, row.place,
                      row.before.isEmpty() ? QString() : ComparePage::tr("Before: %1").arg(row.before),
                      row.after.isEmpty() ? QString() : ComparePage::tr("After: %1").arg(row.after)};
    facts.removeAll(QString());
    return {.key = row.place,
            .cells = {TableCell(row.place.isEmpty() ? row.kindLabel().section(u' ', 1) : row.place)
                          .withIcon(changeIcon(row.kind)),
                      row.before, row.after},
            .payload = facts.join(u'\n')};
}

/// Sections, then subjects, then changes.
std::vector<TableRow> changeRows(const Comparison &comparison)
{
    std::vector<TableRow> rows;
    if (comparison.changeCount() == 0)
        return rows;
    for (const Comparison::Section &section : comparison.sections) {
        TableRow top{
            .key = section.id,
            .cells = {TableCell(section.title).inBold(), TableCell(section.summary()).withColor(theme::Role::Muted)}};
        for (const Comparison::Row &row : section.rows) {
            if (top.children.empty() || top.children.back().key != row.subject)
                top.children.push_back({.key = row.subject, .cells = {row.subject}, .payload = row.subject});
            top.children.back().children.push_back(changeRow(row));
        }
        rows.push_back(std::move(top));
    }
    return rows;
}

} // namespace

ComparePage::ComparePage(Document &document, const Workspace &workspace, ClusterSession &cluster)
    : Page(document), m_share(parts::action("shareReport", tr("Report"), "export", this, {})),
      m_baseline(new BaselineBar(document, workspace, cluster, parts::button(m_share))),
      m_filter(parts::searchField("changeFilter", tr("Filter changes"))), m_sides(parts::paragraph({}, true)),
      m_notes(new Banner("compareNotes")), m_table(new RowView("changes", {tr("Change"), tr("Before"), tr("After")})),
      m_detail(parts::paragraph())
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
    m_table->setAccessibleName(tr("Changes"));
    m_table->setRootIsDecorated(true);
    m_table->setIndentation(theme::wide);
    m_table->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_detail->setObjectName("changeDetail");

    QVBoxLayout *layout = parts::column(this, theme::margin);
    layout->addWidget(m_baseline);
    layout->addWidget(m_sides);
    layout->addWidget(m_notes);
    layout->addWidget(m_filter);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_detail);
    m_table->searchWith(m_filter);
    connect(m_filter, &QLineEdit::textChanged, m_table, &RowView::expandAll);
    connect(m_baseline, &BaselineBar::changed, this, &ComparePage::refreshIfVisible);
    connect(m_table, &RowView::currentRowChanged, this, &ComparePage::showCurrent);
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
    m_sides->setText(isCompared ? tr("From %1 to the open values. %2").arg(result->before.name, result->verdict())
                                : QString());
    m_table->setEmptyText(isCompared ? tr("Nothing differs in effect. Edit the values, or choose other files, such as "
                                          "those of staging or production.")
                                     : tr("There is nothing to compare with yet."));
    m_table->setRows(changeRows(result.value_or(Comparison())));
    m_table->expandAll();
    m_filter->setEnabled(m_table->rowCount() > 0);
    showCurrent();
}

void ComparePage::showCurrent()
{
    constexpr int longest = 900;
    m_detail->setText(m_table->currentRow().payload.toString().left(longest));
    m_detail->setHidden(m_detail->text().isEmpty());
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
