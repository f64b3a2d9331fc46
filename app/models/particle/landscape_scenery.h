#pragma once

#include "app/scenery/scenery.h"

namespace driftlab {

/// A ball on the graph of its potential, in one dimension. Its trail runs at the height of its total energy,
/// which would stay level if nothing drifted.
class LandscapeScenery : public Scenery {
public:
    explicit LandscapeScenery(const Experiment& experiment) : Scenery(experiment), observables_(experiment) {}

    [[nodiscard]] Traits traits() const override { return {Viewport::Fit::Stretch, true, false}; }
    [[nodiscard]] Vector pointOf(const State& state) const override;
    [[nodiscard]] Box opening() const override;
    [[nodiscard]] Box framed(const Box& points, const Box& opening) const override;

    [[nodiscard]] QPointF place(const State& state) const override {
        return viewport().place(pointOf({state.x}));
    }
    [[nodiscard]] QLineF velocityArrow(const State& state) const override;
    [[nodiscard]] Vector positionAt(QPointF point, const State& state) const override;
    [[nodiscard]] Vector velocityAt(QPointF arrowTip, const State& state) const override;

    void paintBackground(QPainter& painter) const override;
    [[nodiscard]] Legend key(const PaneMoment& moment, std::size_t pane) const override;

protected:
    [[nodiscard]] QRectF plot() const override {
        return Scenery::plot().adjusted(0, look().px(10), 0, -look().px(10));
    }

private:
    [[nodiscard]] double pixelsPerSpeed() const { return viewport().scale().x() * setup().arrowTime; }

    mutable Observables observables_;
};

} // namespace driftlab
