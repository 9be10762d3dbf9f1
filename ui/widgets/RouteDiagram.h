#pragma once

#include "chart/objects/Routes.h"

#include <QWidget>

namespace pw {

/// Draws hosts and paths on the left and the services that they send traffic to on the right,
/// joined by bands as wide as each one's share.
class RouteDiagram : public QWidget {
    Q_OBJECT

public:
    RouteDiagram();
    void setRoutes(std::vector<Route> routes);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] int heightOf(const Route &route) const;
    void drawRoute(QPainter &painter, const Route &route, const QRect &area) const;
    void drawBox(QPainter &painter, const QRect &box, const QString &title, const QString &detail) const;

    std::vector<Route> m_routes;
};

} // namespace pw
