#pragma once

#include <QObject>

namespace pw {

/// Gives each control its label's text as its accessible name, when the label is shown. Qt does so only where the
/// control itself is the label's buddy, and most fields here wrap their control.
class FieldNames : public QObject {
    Q_OBJECT

public:
    explicit FieldNames(QObject *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace pw
