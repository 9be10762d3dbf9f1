#pragma once

#include <QWidget>

namespace pw {

/// A part of the window's frame: the ground of a card, with a line along the edge that faces the page.
class Strip : public QWidget {
public:
    explicit Strip(Qt::Edge edge);

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace pw
