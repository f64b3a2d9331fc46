#include "app/panes/stages/orbit_stage.h"

#include <QRadialGradient>

namespace driftlab {

void OrbitStage::paintScenery(QPainter& painter) const {
    Stage::paintScenery(painter);
    const QPointF centre = place(Vector(0));
    // Rings of plain colour, since PDF readers differ on a gradient that fades out.
    constexpr int rings = 10;
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colours::star, 0.04));
    for (int ring = rings; ring > 0; --ring) {
        const double radius = look().px(8.5 + ring);
        painter.drawEllipse(centre, radius, radius);
    }
    QRadialGradient light(centre, look().px(8.5));
    light.setStops({{0, colours::star.lighter(135)}, {1, colours::star}});
    painter.setBrush(light);
    painter.drawEllipse(centre, light.radius(), light.radius());
}

} // namespace driftlab
