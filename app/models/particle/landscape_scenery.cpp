#include "app/models/particle/landscape_scenery.h"

#include "core/base/words.h"

#include <cmath>

namespace driftlab {

Vector LandscapeScenery::pointOf(const State& state) const {
    return {state.x.x, observables_.observe(state, 0)[Quantity::Energy], 0};
}

/// It leaves room to see what lies beside the motion, and above it.
Box LandscapeScenery::opening() const {
    Box box = Scenery::opening();
    for (const State& state : experiment().outline()) {
        box.include(pointOf({state.x}));
    }
    if (box.isEmpty()) {
        return box;
    }
    // The origin is kept in the middle unless the motion is far from it, since potentials are often even.
    const double farthest = std::max(std::abs(box.least.x), std::abs(box.most.x));
    const double middle = farthest > 8 * box.half().x && box.half().x > 0 ? box.centre().x : 0;
    const double half = 1.2 * std::max(box.most.x - middle, middle - box.least.x);
    return {{middle - half, box.least.y, 0}, {middle + half, box.most.y + 2 * box.half().y, 0}};
}

Box LandscapeScenery::framed(const Box& points, const Box& /*opening*/) const {
    constexpr int samples = 32;
    Box box = points.isEmpty() ? Box{Vector(0), Vector(0)} : points;
    for (int i = 0; i <= samples; ++i) {
        // Near a pole the ground has no bottom.
        const double ground =
            pointOf({{std::lerp(box.least.x, box.most.x, static_cast<double>(i) / samples), 0, 0}}).y;
        box.least.y =
            ground > points.least.y - 20 * points.half().y ? std::min(box.least.y, ground) : box.least.y;
    }
    return Box::around(box.centre(),
                       {halfOf(box.half().x, box.centre().x), halfOf(box.half().y, box.centre().y), 0});
}

QLineF LandscapeScenery::velocityArrow(const State& state) const {
    return arrowFromRim(bodyAt(state), {state.v.x * pixelsPerSpeed(), 0});
}

Vector LandscapeScenery::positionAt(QPointF point, const State& /*state*/) const {
    return {snapped(viewport().unproject(point, Vector(0)).x, viewport().scale().x()), 0, 0};
}

Vector LandscapeScenery::velocityAt(QPointF arrowTip, const State& state) const {
    return {snapped(offsetFromRim(bodyAt(state), arrowTip).x() / pixelsPerSpeed(), pixelsPerSpeed()), 0, 0};
}

void LandscapeScenery::paintBackground(QPainter& painter) const {
    constexpr int samples = 160;
    QPolygonF ground;
    for (int i = 0; i <= samples; ++i) {
        ground << place({viewport().unproject({area().left() + area().width() * i / samples, 0}, Vector(0)) *
                         Vector(1, 0, 0)});
    }
    drawClipped(painter, ground, area(), look().pen(colours::accent, 1.6));
    drawScaleBar(painter, area(), viewport().scale().x(), look());
}

Legend LandscapeScenery::key(const PaneMoment& /*moment*/, std::size_t pane) const {
    return {{Tr::tr("potential"), colours::accent, 1.6},
            {Tr::tr("energy"), styleOf(experiment(), pane).colour, 2}};
}

} // namespace driftlab
