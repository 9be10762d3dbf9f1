#pragma once

#include <QObject>

namespace pw {

/// Two rules for every widget of a window: Undo and Redo go to the document rather than to the field
/// that has the keyboard, and the mouse wheel changes no field that does not have it.
class InputGuard : public QObject {
    Q_OBJECT

public:
    explicit InputGuard(QWidget *window);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace pw
