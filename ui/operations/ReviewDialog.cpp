#include "operations/ReviewDialog.h"

#include "widgets/CodeView.h"
#include "widgets/FormDialog.h"

#include <QDialogButtonBox>

namespace pw {

void offerReview(QWidget *parent, const Review &review, const std::function<void()> &onAgreed)
{
    auto *dialog = new FormDialog(parent, "reviewDialog", review.verb, review.verb);
    auto *submit = dialog->findChild<QPushButton *>("submit");
    submit->setAutoDefault(false);
    dialog->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Cancel)->setDefault(true);
    dialog->form()->addRow(parts::paragraph(review.summary));
    if (!review.nameToType.isEmpty()) {
        auto *typed = new QLineEdit;
        typed->setObjectName("typedName");
        QLabel *prompt = parts::paragraph(FormDialog::tr("Type %1 to go ahead.").arg(review.nameToType));
        typed->setAccessibleName(prompt->text());
        dialog->form()->addRow(prompt);
        dialog->form()->addRow(typed);
        submit->setEnabled(false);
        QObject::connect(typed, &QLineEdit::textChanged, submit,
                         [submit, name = review.nameToType](const QString &text) { submit->setEnabled(text == name); });
    }
    if (!review.details.isEmpty()) {
        auto *view = new CodeView("reviewDetails", CodeView::Language::Diff);
        view->setBytes(review.details.trimmed().toUtf8());
        view->setWrapMode(QsciScintilla::WrapWord);
        view->setFocusPolicy(Qt::ClickFocus);
        dialog->addBody(view);
    }
    dialog->ask(
        [onAgreed]() -> Result<void> {
            onAgreed();
            return {};
        },
        review.details.isEmpty() ? 70 : 110, review.details.isEmpty() ? 0 : 30);
}

} // namespace pw
