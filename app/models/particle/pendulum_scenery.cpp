#include "app/models/particle/pendulum_scenery.h"

#include "core/base/words.h"

#include <cmath>
#include <numbers>

namespace driftlab {
namespace {

QPointF tangentAt(double angle) {
    return {std::cos(angle), -std::sin(angle)};
}

} // namespace

QPolygonF PendulumScenery::lineOf(std::span<const Trail::Point> trail) const {
    const double sinking = 0.6 / static_cast<double>(trailFrames(experiment()));
    QPolygonF line;
    for (const auto& [state, age] : trail) {
        line << viewport().place(pointOf(state) * (1 - sinking * age));
    }
    return line;
}

QLineF PendulumScenery::velocityArrow(const State& state) const {
    // At rest it still points along the swing.
    const double speed = state.v.x == 0 ? 1e-100 : state.v.x;
    return arrowFromRim(bodyAt(state), tangentAt(state.x.x) * speed * pixelsPerSpeed());
}

Vector PendulumScenery::positionAt(QPointF point, const State& /*state*/) const {
    return {snapped(std::atan2(point.x() - pivot().x(), point.y() - pivot().y()), viewport().scale().x()), 0,
            0};
}

Vector PendulumScenery::velocityAt(QPointF arrowTip, const State& state) const {
    const double along = QPointF::dotProduct(offsetFromRim(bodyAt(state), arrowTip), tangentAt(state.x.x));
    return {snapped(along / pixelsPerSpeed(), pixelsPerSpeed()), 0, 0};
}

void PendulumScenery::paintBackground(QPainter& painter) const {
    const auto at = [this](double angle) { return place({{angle, 0, 0}}); };
    QPolygonF circle{pivot()};
    for (int i = 0; i <= 120; ++i) {
        circle << at(i * std::numbers::pi / 60);
    }
    drawClipped(painter, circle, area(), QPen(colours::grid, 1));
    for (const Wall& wall : unitWalls(experiment().scene().system)) {
        // A wall stands at an angle, so it is a wedge.
        const double depth = wall.thickness.value_or(solidWedge);
        QPolygonF wedge{pivot()};
        for (int i = 0; i <= 24; ++i) {
            wedge << viewport().place(1.15 * pointOf({wall.at - wall.normal * (depth * i / 24)}));
        }
        paintWall(painter, wedge);
    }
    const double turning =
        Observables(experiment()).observe(experiment().scene().system.initial, 0)[Quantity::Amplitude];
    if (turning < std::numbers::pi && experiment().dynamics().walls.empty()) {
        drawClipped(painter, {at(-turning), pivot(), at(turning)}, area(),
                    QPen(faded(colours::ghost, 0.7), 1, Qt::DashLine));
    }
}

Legend PendulumScenery::key(const PaneMoment& /*moment*/, std::size_t pane) const {
    return {{Tr::tr("older inward"), styleOf(experiment(), pane).colour, 2}};
}

} // namespace driftlab
