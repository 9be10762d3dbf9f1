#include "shell/FieldNames.h"

#include <QAction>
#include <QApplication>
#include <QLabel>

namespace pw {

FieldNames::FieldNames(QObject *parent) : QObject(parent)
{
    QApplication::instance()->installEventFilter(this);
}

bool FieldNames::eventFilter(QObject *watched, QEvent *event)
{
    const auto *label = event->type() == QEvent::Show ? qobject_cast<QLabel *>(watched) : nullptr;
    if (label == nullptr || label->buddy() == nullptr)
        return false;
    QWidget *control = label->buddy();
    while (control->focusProxy() != nullptr)
        control = control->focusProxy();
    if (control->accessibleName().isEmpty())
        control->setAccessibleName(QAction(label->text()).iconText());
    return false;
}

} // namespace pw
