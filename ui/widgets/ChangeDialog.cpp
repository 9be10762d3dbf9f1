#include "widgets/ChangeDialog.h"

#include "base/LineDiff.h"
#include "widgets/CodeView.h"
#include "widgets/FormDialog.h"

#include <QFileInfo>

namespace pw {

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
    dialog->addBody(view);
    dialog->ask(
        [&document, label, changed]() -> Result<void> {
            document.change(label, changed);
            return {};
        },
        100, 30);
}

} // namespace pw
