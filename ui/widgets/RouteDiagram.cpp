#include "widgets/RouteDiagram.h"

#include "theme/Theme.h"

#include "theme/Shapes.h"
#include <QPainter>
#include <QPainterPath>

namespace pw {
namespace {

QString percentText(double percent)
{
    return RouteDiagram::tr("%1%").arg(percent, 0, 'g', 3);
}

} // namespace

RouteDiagram::RouteDiagram()
{
    setObjectName("routeDiagram");
    setAccessibleName(tr("Traffic"));
}

void RouteDiagram::setRoutes(std::vector<Route> routes)
{
    m_routes = std::move(routes);
    int total = 0;
    QStringList spoken;
    for (const Route &route : m_routes) {
        total += heightOf(route);
        for (const Route::Target &target : route.targets)
            spoken << tr("%1 %2 to %3: %4").arg(route.host, route.path, target.service, percentText(target.percent));
    }
    setAccessibleDescription(spoken.join(u'\n'));
    setMinimumHeight(total);
    update();
}

int RouteDiagram::heightOf(const Route &route) const
{
    return fontMetrics().height()
           * (4 * std::max(static_cast<int>(route.targets.size()), 1) + (route.note.isEmpty() ? 0 : 2));
}

void RouteDiagram::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_routes.empty())
        painter.drawText(rect(), Qt::AlignCenter, tr("This object routes no traffic."));
    int top = std::max(height() - minimumHeight(), 0) / 2;
    for (const Route &route : m_routes) {
        drawRoute(painter, route, {0, top, width(), heightOf(route)});
        top += heightOf(route);
    }
}

void RouteDiagram::drawRoute(QPainter &painter, const Route &route, const QRect &area) const
{
    const int line = fontMetrics().height();
    const QRect flows = area.adjusted(0, 0, 0, route.note.isEmpty() ? 0 : -2 * line);
    const QSize boxSize(area.width() * 36 / 100, 3 * line + theme::tight);
    const QRect source(QPoint(area.left(), flows.center().y() - boxSize.height() / 2), boxSize);
    const double fullBand = 2.0 * line;
    double bandTop = source.center().y() - fullBand / 2;
    for (int index = 0; const Route::Target &target : route.targets) {
        const QRect box(
            QPoint(area.right() - boxSize.width(), flows.top() + 4 * line * index + (line - theme::tight) / 2),
            boxSize);
        const double band = std::max(fullBand * target.percent / 100, 1.0);
        const QPointF from(source.right(), bandTop + band / 2);
        const QPointF to(box.left(), box.center().y());
        const double middle = (from.x() + to.x()) / 2;
        QPainterPath path(from);
        path.cubicTo({middle, from.y()}, {middle, to.y()}, to);
        painter.strokePath(path, QPen(theme::seriesColor(index++), band, Qt::SolidLine, Qt::FlatCap));
        bandTop += band;
        drawBox(painter, box, target.service,
                target.port.isEmpty() ? percentText(target.percent)
                                      : tr("%1 · port %2").arg(percentText(target.percent), target.port));
    }
    drawBox(painter, source, route.host.isEmpty() ? tr("any host") : route.host, route.path);
    painter.setPen(theme::color(route.targets.empty() ? theme::Role::Error : theme::Role::Muted));
    painter.drawText(QRect(flows.bottomLeft(), area.bottomRight()), Qt::AlignHCenter | Qt::TextWordWrap, route.note);
}

void RouteDiagram::drawBox(QPainter &painter, const QRect &box, const QString &title, const QString &detail) const
{
    theme::paintBox(painter, box, theme::color(theme::Ground::Canvas), theme::color(theme::Ground::Border),
                    theme::cardRadius);
    painter.setPen(theme::color(theme::Role::Text));
    const auto drawLine = [&](const QFont &face, const QString &text, const QRect &half, Qt::Alignment edge) {
        painter.setFont(face);
        painter.drawText(half, static_cast<int>(Qt::AlignHCenter | edge),
                         painter.fontMetrics().elidedText(text, Qt::ElideMiddle, box.width() - theme::wide));
    };
    drawLine(theme::font(theme::TextStyle::Strong), title, box.adjusted(0, 0, 0, -box.height() / 2), Qt::AlignBottom);
    painter.setPen(theme::color(theme::Role::Muted));
    drawLine(font(), detail, box.adjusted(0, box.height() / 2, 0, 0), Qt::AlignTop);
}

} // namespace pw
