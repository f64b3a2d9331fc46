#pragma once

#include "app/scenery/scenery.h"

namespace driftlab {

/// A bob on a rod, x radians from straight down. The rod has a length of 1 in the picture, whatever its true
/// one.
class PendulumScenery : public Scenery {
public:
    using Scenery::Scenery;

    [[nodiscard]] Traits traits() const override { return {.keepsTrail = false}; }
    [[nodiscard]] Vector pointOf(const State& state) const override {
        return {std::sin(state.x.x), -std::cos(state.x.x), 0};
    }
    [[nodiscard]] Box opening() const override { return Box::around(Vector(0), {1, 1, 0}); }

    /// It sinks towards the pivot as it ages, or each swing would hide the one before.
    [[nodiscard]] QPolygonF lineOf(std::span<const Trail::Point> trail) const override;
    [[nodiscard]] double bodyRadius() const override { return look().px(11); }
    [[nodiscard]] QLineF velocityArrow(const State& state) const override;
    [[nodiscard]] Vector positionAt(QPointF point, const State& state) const override;
    [[nodiscard]] Vector velocityAt(QPointF arrowTip, const State& state) const override;

    void paintBackground(QPainter& painter) const override;

    [[nodiscard]] Legend key(const PaneMoment& moment, std::size_t pane) const override;

private:
    [[nodiscard]] QPointF pivot() const { return viewport().place(Vector(0)); }
    [[nodiscard]] double pixelsPerSpeed() const { return viewport().scale().x() * setup().arrowTime; }
};

} // namespace driftlab
