#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

/// What the style and the kit are drawn with. Each function leaves the painter as it found it.
namespace pw::theme {

/// A rounded box whose outline lies on whole pixels. An invalid colour is not drawn.
void paintBox(QPainter &painter, const QRectF &place, const QColor &ground, const QColor &outline, double corner);
void paintCard(QPainter &painter, const QRect &place);
void paintChevron(QPainter &painter, const QRect &place, Qt::ArrowType direction, const QColor &ink);

} // namespace pw::theme
