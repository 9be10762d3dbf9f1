#include "theme/Shapes.h"

#include "theme/Theme.h"

#include <QPainter>

namespace pw::theme {

void paintBox(QPainter &painter, const QRectF &place, const QColor &ground, const QColor &outline, double corner)
{
    const double inset = outline.isValid() ? 0.5 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline.isValid() ? QPen(outline) : QPen(Qt::NoPen));
    painter.setBrush(ground.isValid() ? QBrush(ground) : QBrush());
    painter.drawRoundedRect(place.adjusted(inset, inset, -inset, -inset), corner, corner);
    painter.restore();
}

void paintCard(QPainter &painter, const QRect &place)
{
    paintBox(painter, place, color(Ground::Card), color(Ground::Border), cardRadius);
}

void paintChevron(QPainter &painter, const QRect &place, Qt::ArrowType direction, const QColor &ink)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(place).center());
    painter.rotate(direction == Qt::UpArrow      ? 180
                   : direction == Qt::RightArrow ? -90
                   : direction == Qt::LeftArrow  ? 90
                                                 : 0);
    painter.setPen(QPen(ink, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-3.5, -1.75}, {0, 1.75}, {3.5, -1.75}}));
    painter.restore();
}

} // namespace pw::theme
