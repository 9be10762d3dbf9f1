#include "widgets/ChangeDialog.h"

#include "base/LineDiff.h"
#include "checks/review/Comparison.h"
#include "itemmodels/RowView.h"
#include "widgets/CodeView.h"
#include "widgets/FormDialog.h"

#include <QFileInfo>

namespace pw {
namespace {

TableCell cellOf(const QString &text)
{
    constexpr int longest = 28;
    return TableCell(text.isEmpty()          ? QStringLiteral("–")
                     : text.size() > longest ? text.left(longest) + u'…'
                                             : text)
        .withToolTip(text);
}

QWidget *effectTable(const ValuesInput &before, const ValuesInput &after)
{
    constexpr int mostRows = 5;
    auto *table = new RowView("changeEffect", {FormDialog::tr("Pods of"), FormDialog::tr("Field"),
                                               FormDialog::tr("Before"), FormDialog::tr("After")});
    table->setAccessibleName(FormDialog::tr("Effect on pods"));
    table->setEmptyText(FormDialog::tr("Working out the effect on pods…"));
    table->stretchColumn(1);
    table->fitHeightToRows(mostRows);
    (new LatestJob(table))->start([table, before, after](const std::stop_token &stop) {
        return [table, effect = effectOnPods(before, after, stop)] {
            std::vector<TableRow> rows;
            for (const Comparison::Row &row : effect.rows) {
                rows.push_back({.key = row.subject + row.place,
                                .cells = {cellOf(row.subject), TableCell(row.place).withToolTip(row.place),
                                          cellOf(row.before).withColor(theme::Role::Error),
                                          cellOf(row.after).withColor(theme::Role::Added)}});
            }
            table->setEmptyText(FormDialog::tr("It changes no Ray pod."));
            table->setRows(std::move(rows));
            table->fitHeightToRows(mostRows);
        };
    });
    return table;
}

} // namespace

void offerChange(QWidget *parent, Document &document, const QString &label, const QString &explanation,
                 const Environment &changed)
{
    const Redactor redactor = document.redactor();
    QString diff;
    const std::vector<ValuesSource> present = document.environment().documents();
    for (size_t index = 0; const ValuesSource &after : changed.documents()) {
        const ValuesSource &before = present.at(index++);
        if (before != after) {
            diff += "--- " + QFileInfo(before.name).fileName() + u'\n'
                    + unifiedDiff(QString::fromUtf8(redactor.maskedYaml(before.text.utf8)),
                                  QString::fromUtf8(redactor.maskedYaml(after.text.utf8)));
        }
    }
    auto *dialog = new FormDialog(parent, "changeDialog", label, FormDialog::tr("Apply"));
    auto *view = new CodeView("changeDiff", CodeView::Language::Diff);
    view->setBytes(diff.toUtf8());
    view->setFocusPolicy(Qt::ClickFocus);
    dialog->form()->addRow(parts::paragraph(redactor.masked(explanation)));
    dialog->form()->addRow(effectTable(document.environment().values, changed.values));
    dialog->addBody(view);
    dialog->ask(
        [&document, label, changed]() -> Result<void> {
            document.change(label, changed);
            return {};
        },
        135, 30);
}

} // namespace pw
