#pragma once

#include <QAbstractButton>

namespace pw {

/// A command as a card: its icon, its name, and its status tip as the explanation.
class ActionCard : public QAbstractButton {
public:
    explicit ActionCard(QAction *action);

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace pw
