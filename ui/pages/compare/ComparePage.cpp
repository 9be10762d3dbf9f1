#include "pages/compare/ComparePage.h"

#include "project/Files.h"
#include "project/OtherValues.h"
#include "project/replies/ReviewReport.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>

namespace pw {
namespace {

/// Helm has rendered only the open values, so the built-in rules judge both sides alike. Files lose their folders,
/// which mean nothing to whoever reads a report, unless only the folder tells two apart.
Environment comparable(Environment input, const ChartVersion &chart, const QStringList &allPaths)
{
    if (std::exchange(input.values.exactChart, nullptr))
        input.values.chart = chart;
    for (ValuesSource &layer : input.values.layers) {
        const QString file = layer.name.section(u'/', -1);
        const bool hasTwin = std::ranges::any_of(
            allPaths, [&](const QString &other) { return other != layer.name && other.endsWith(u'/' + file); });
        layer.name = hasTwin ? layer.name.section(u'/', -2) : file;
    }
    return input;
}

QIcon changeIcon(Change kind)
{
    using enum Change;
    return kind == Added     ? theme::icon("add", theme::Role::Added)
           : kind == Removed ? theme::icon("skipped", theme::Role::Removed)
                             : theme::icon("edit", theme::Role::Warning);
}

QTreeWidgetItem *spanningItem(QTreeWidgetItem *parent, const QString &text)
{
    auto *item = new QTreeWidgetItem(parent);
    parts::setRow(item, {text});
    item->setFirstColumnSpanned(true);
    item->setExpanded(true);
    return item;
}

/// What only one side has takes the whole width.
QTreeWidgetItem *changeItem(QTreeWidgetItem *parent, const Comparison::Row &row)
{
    if (row.kind != Change::Changed)
        return spanningItem(parent, (row.place.isEmpty() ? row.place : row.place + ": ") + row.before + row.after);
    auto *item = new QTreeWidgetItem(parent);
    parts::setRow(item, {row.place, row.before, row.after});
    return item;
}

} // namespace

ComparePage::ComparePage(Document &document, const Workspace &workspace)
    : Page(document), m_workspace(workspace),
      m_base(parts::comboBox("compareWith", {tr("The saved files"), tr("All but the last file"), tr("Other files")})),
      m_choose(parts::pushButton("chooseOtherFiles", tr("Choose…"), this, [this] { chooseFiles(); })),
      m_share(parts::action("shareReport", tr("Report"), "export", this, {})),
      m_filter(parts::searchField("changeFilter", tr("Filter changes"))), m_sides(parts::paragraph({}, true)),
      m_notes(new Banner("compareNotes")), m_table(parts::table("changes", {tr("Change"), tr("Before"), tr("After")})),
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
    m_base->setAccessibleName(tr("Compare with"));
    QLabel *caption = parts::label(m_base->accessibleName());
    caption->setBuddy(m_base);
    m_table->setAccessibleName(tr("Changes"));
    m_table->setRootIsDecorated(true);
    m_table->setIndentation(theme::wide);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::Interactive);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_table->header()->setDefaultSectionSize(22 * fontMetrics().horizontalAdvance(u'x'));
    m_detail->setObjectName("changeDetail");

    QVBoxLayout *layout = parts::column(this, theme::margin);
    layout->addLayout(parts::row({caption, m_base, m_choose, nullptr, parts::button(m_share)}));
    layout->addWidget(m_sides);
    layout->addWidget(m_notes);
    layout->addWidget(m_filter);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_detail);
    connect(m_base, &QComboBox::activated, this,
            [this](int base) { base == OtherFiles &&m_otherFiles.isEmpty() ? chooseFiles() : refresh(); });
    connect(m_filter, &QLineEdit::textChanged, this, &ComparePage::fillTable);
    connect(m_table, &QTreeWidget::currentItemChanged, this, &ComparePage::showCurrent);
    connect(&workspace, &Workspace::saved, this, &ComparePage::refreshIfVisible);
}

ComparePage::Comparer ComparePage::comparer() const
{
    const Environment after = document().environment();
    Environment before = m_base->currentIndex() == Saved ? m_workspace.savedInput() : after;
    before.values.exactChart = after.values.exactChart;
    if (m_base->currentIndex() == WithoutLastLayer && !before.values.layers.empty())
        before.values.layers.pop_back();
    const QStringList files = m_base->currentIndex() == OtherFiles ? m_otherFiles : QStringList();
    return [before, after, files, chart = analysis().values().chart](Secrets secrets, const std::stop_token &stop) {
        return (files.isEmpty() ? before : withOtherValues(before, files)).and_then([&](const Environment &other) {
            QStringList paths;
            for (const Environment *side : {&other, &after})
                std::ranges::transform(side->values.layers, std::back_inserter(paths), &ValuesSource::name);
            return compareByEffect({comparable(other, chart, paths).values, other.surroundings()},
                                   {comparable(after, chart, paths).values, after.surroundings()}, secrets, stop);
        });
    };
}

void ComparePage::chooseFiles()
{
    const QStringList files = document().prompts().filesToOpen(
        tr("Compare with"), tr("Values and projects (*.yaml *.yml *.json);;All files (*)"));
    if (!files.isEmpty())
        m_otherFiles = files;
    if (!files.isEmpty() || m_otherFiles.isEmpty())
        m_base->setCurrentIndex(m_otherFiles.isEmpty() ? Saved : OtherFiles);
    refresh();
}

void ComparePage::refresh()
{
    const Secrets secrets = document().showsSecrets() ? Secrets::Shown : Secrets::Masked;
    m_comparing.start([this, compare = comparer(), secrets](const std::stop_token &stop) {
        return [this, result = compare(secrets, stop)] { present(result); };
    });
}

void ComparePage::present(const Result<Comparison> &result)
{
    m_share->setEnabled(result.has_value());
    if (!result) {
        m_notes->display(Severity::Error, document().redactor().masked(result.error().text()), tr("Retry"),
                         [this] { refresh(); });
        // The last good comparison stays only while it is the open YAML that is broken.
        if (document().isBroken())
            return;
    } else {
        m_notes->display(Severity::Warning, result->notes.join(u'\n'));
    }
    m_shown = result.value_or(Comparison());
    m_sides->setText(result ? tr("From %1 to the open values. %2").arg(m_shown.before.name, m_shown.verdict())
                            : QString());
    fillTable();
}

void ComparePage::fillTable()
{
    // The table is slow to fill beyond this; a report has every row.
    constexpr int mostRows = 3000;
    const int scroll = m_table->verticalScrollBar()->value();
    m_table->clear();
    m_filter->setEnabled(m_shown.changeCount() > 0);
    parts::setEmptyText(m_table, m_shown.sections.empty() ? QString()
                                                          : tr("Nothing differs in effect. Edit the values, or choose "
                                                               "other files, such as those of staging or production."));
    QFont bold = font();
    bold.setBold(true);
    int count = 0;
    for (const Comparison::Section &section : m_shown.sections) {
        if (m_shown.changeCount() == 0)
            break;
        QTreeWidgetItem *top = spanningItem(m_table->invisibleRootItem(), section.title + ": " + section.summary());
        top->setFont(0, bold);
        QTreeWidgetItem *group = nullptr;
        for (const Comparison::Row &row : section.rows) {
            const QStringList facts{row.kindLabel() + ": " + row.subject, row.place,
                                    row.before.isEmpty() ? QString() : tr("Before: %1").arg(row.before),
                                    row.after.isEmpty() ? QString() : tr("After: %1").arg(row.after)};
            if (!facts.join(u' ').contains(m_filter->text(), Qt::CaseInsensitive))
                continue;
            if (++count > mostRows) {
                spanningItem(top, tr("There are more. Use the filter, or save the report."));
                break;
            }
            if (group == nullptr || group->text(0) != row.subject.simplified())
                group = spanningItem(top, row.subject);
            QTreeWidgetItem *item = changeItem(group, row);
            item->setIcon(0, changeIcon(row.kind));
            item->setData(0, Qt::AccessibleDescriptionRole,
                          facts.join(u'\n').split(u'\n', Qt::SkipEmptyParts).join(u'\n'));
        }
    }
    m_table->doItemsLayout();
    m_table->verticalScrollBar()->setValue(scroll);
    showCurrent();
}

void ComparePage::showCurrent()
{
    constexpr int longest = 900;
    const QTreeWidgetItem *item = m_table->currentItem();
    m_detail->setText(item != nullptr ? item->data(0, Qt::AccessibleDescriptionRole).toString().left(longest)
                                      : QString());
    m_detail->setHidden(m_detail->text().isEmpty());
}

void ComparePage::handOver(const std::function<void(const Comparison &)> &use)
{
    m_sharing.start([this, use, compare = comparer()](const std::stop_token &stop) {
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
