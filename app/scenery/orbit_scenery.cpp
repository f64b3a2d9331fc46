#include "app/scenery/orbit_scenery.h"

#include <QRadialGradient>

namespace driftlab {

Box OrbitScenery::opening() const {
    Box box = Scenery::opening();
    box.include(Vector(0));
    return box;
}

void OrbitScenery::paintBackground(QPainter& painter) const {
    Scenery::paintBackground(painter);
    if (const QPointF centre = viewport().place(Vector(0)); isInside(area(), centre)) {
        drawStar(painter, centre, look());
    }
}

void drawStar(QPainter& painter, QPointF centre, const Look& look) {
    // Rings of plain colour, since PDF readers differ on a gradient that fades out.
    constexpr int rings = 10;
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colours::star, 0.04));
    for (int ring = rings; ring > 0; --ring) {
        const double radius = look.px(8.5 + ring);
        painter.drawEllipse(centre, radius, radius);
    }
    QRadialGradient light(centre, look.px(8.5));
    light.setStops({{0, colours::star.lighter(135)}, {1, colours::star}});
    painter.setBrush(light);
    painter.drawEllipse(centre, light.radius(), light.radius());
}

} // namespace driftlab
