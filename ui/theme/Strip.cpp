#include "theme/Strip.h"

#include "theme/Theme.h"

#include <QPainter>

namespace pw {

Strip::Strip(Qt::Edge edge)
{
    setBackgroundRole(QPalette::Base);
    setContentsMargins(edge == Qt::LeftEdge ? 1 : 0, edge == Qt::TopEdge ? 1 : 0, edge == Qt::RightEdge ? 1 : 0,
                       edge == Qt::BottomEdge ? 1 : 0);
}

void Strip::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::color(theme::Ground::Border));
    painter.fillRect(contentsRect(), theme::color(theme::Ground::Card));
}

} // namespace pw
