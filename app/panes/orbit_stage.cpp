#include "app/panes/orbit_stage.h"

#include <QRadialGradient>

namespace driftlab {

void OrbitStage::paintScenery(QPainter& painter) const {
    Stage::paintScenery(painter);
    const QPointF centre = place(Vector(0));
    const double glow = look().px(19);
    QRadialGradient light(centre, glow);
    light.setStops({{0, colours::star.lighter(135)},
                    {0.42, colours::star},
                    {0.47, faded(colours::star, 0.35)},
                    {1, faded(colours::star, 0)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(light);
    painter.drawEllipse(centre, glow, glow);
}

} // namespace driftlab
