#pragma once

#include "widgets/Parts.h"

class QPlainTextEdit;

namespace pw {

/// The commands that do a step by hand, folded away until they are asked for. Hidden while there are none.
class CommandBox : public QWidget {
    Q_OBJECT

public:
    CommandBox();

    void setCommands(const QList<QStringList> &commands);
    /// For when a program is missing here.
    void unfold();

private:
    QAction *m_toggle;
    QPlainTextEdit *m_text;
};

} // namespace pw
