#pragma once

#include "app/scenery/scenery.h"

namespace driftlab {

/// Two rods, at the angles x.x and x.y from straight down. The body is the lower bob.
class DoublePendulumScenery : public Scenery {
public:
    using Scenery::Scenery;

    [[nodiscard]] Vector pointOf(const State& state) const override {
        return rodAt(state.x.x) + rodAt(state.x.y);
    }
    [[nodiscard]] Box opening() const override { return Box::around(Vector(0), {2, 2, 0}); }
    [[nodiscard]] bool hasArrow() const override { return false; }
    [[nodiscard]] Vector positionAt(QPointF point, const State& state) const override;
    void paintBackground(QPainter& painter) const override;
    void paintGuides(QPainter& painter, const PaneMoment& moment, std::size_t pane) const override;

private:
    static Vector rodAt(double angle) { return {std::sin(angle), -std::cos(angle), 0}; }
    [[nodiscard]] QPolygonF rodsOf(const State& state) const {
        return {viewport().place(Vector(0)), viewport().place(rodAt(state.x.x)), place(state)};
    }
};

/// The plane of the two angles, in which a swarm lies.
class AnglePlaneScenery : public Scenery {
public:
    using Scenery::Scenery;

    [[nodiscard]] Traits traits() const override { return {.hasDrawings = false}; }
};

} // namespace driftlab
