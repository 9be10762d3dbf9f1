#pragma once

#include "document/Workspace.h"

#include <QWidget>

class QVBoxLayout;

namespace pw {

/// What the window shows while nothing is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    /// Each action becomes a button, explained by its status tip.
    WelcomePage(Workspace &workspace, const QList<QAction *> &ways);

protected:
    void showEvent(QShowEvent *event) override;

private:
    Workspace &m_workspace;
    QVBoxLayout *m_recent;
};

} // namespace pw
