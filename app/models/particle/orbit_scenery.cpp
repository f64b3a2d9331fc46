#include "app/models/particle/orbit_scenery.h"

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

} // namespace driftlab
