#include "app/models/particle/double_pendulum_scenery.h"

#include <numbers>

namespace driftlab {

// The rods and the line to the bob make a triangle with two equal sides. The elbow stays on the side that it
// is on.
Vector DoublePendulumScenery::positionAt(QPointF point, const State& state) const {
    const Vector bob = viewport().unproject(point, Vector(0));
    const double bearing = std::atan2(bob.x, -bob.y);
    const double bend =
        std::copysign(std::acos(std::min(1.0, glm::length(bob) / 2)), std::sin(state.x.y - state.x.x));
    return {snapped(bearing - bend, viewport().scale().x()), snapped(bearing + bend, viewport().scale().x()),
            0};
}

void DoublePendulumScenery::paintBackground(QPainter& painter) const {
    QPolygonF reach;
    for (int i = 0; i <= 120; ++i) {
        reach << viewport().place(2.0 * rodAt(i * std::numbers::pi / 60));
    }
    drawClipped(painter, reach, area(), QPen(colours::grid, 1));
}

void DoublePendulumScenery::paintGuides(QPainter& painter, const PaneMoment& moment,
                                        std::size_t /*pane*/) const {
    if (moment.ghost && setup().slot == 0) {
        drawClipped(painter, rodsOf(*moment.ghost), area(), look().pen(colours::ghost, 1.1, Qt::DashLine));
    }
}

} // namespace driftlab
