#include "shell/InputGuard.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QSlider>

namespace pw {

InputGuard::InputGuard(QWidget *window) : QObject(window)
{
    QApplication::instance()->installEventFilter(this);
}

bool InputGuard::eventFilter(QObject *watched, QEvent *event)
{
    const auto *widget = qobject_cast<QWidget *>(watched);
    if (widget == nullptr)
        return false;
    bool blocks = false;
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *key = dynamic_cast<QKeyEvent *>(event);
        blocks = widget->window() == parent() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    } else if (event->type() == QEvent::Wheel && !widget->hasFocus()) {
        blocks = qobject_cast<const QComboBox *>(widget) != nullptr
                 || qobject_cast<const QAbstractSpinBox *>(widget) != nullptr
                 || qobject_cast<const QSlider *>(widget) != nullptr;
    }
    if (blocks)
        event->ignore();
    return blocks;
}

} // namespace pw
