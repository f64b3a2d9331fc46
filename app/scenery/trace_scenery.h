#pragma once

#include "app/scenery/scenery.h"

namespace driftlab {

/// A body in one dimension, with x upward. Its trail is written from the left, and once it has reached the
/// body it runs off to the left, like the paper of a chart recorder.
class TraceScenery : public Scenery {
public:
    using Scenery::Scenery;

    [[nodiscard]] Traits traits() const override { return {Viewport::Fit::Stretch, true, false}; }
    [[nodiscard]] Vector pointOf(const State& state) const override { return {0, state.x.x, 0}; }
    [[nodiscard]] Box framed(const Box& points, const Box& opening) const override;

    [[nodiscard]] QPointF place(const State& state) const override {
        return {column(setup().slot), heightOf(state.x.x)};
    }
    /// Its first coordinate counts from the body's column, at the scale of the second.
    [[nodiscard]] QPointF placeOfPoint(const Vector& point) const override {
        return {column(setup().slot) + point.x * viewport().scale().y(), heightOf(point.y)};
    }
    [[nodiscard]] QPolygonF lineOf(std::span<const Trail::Point> trail) const override;
    [[nodiscard]] QPointF bodyAt(const State& state) const override;
    [[nodiscard]] QLineF velocityArrow(const State& state) const override;
    [[nodiscard]] Vector positionAt(QPointF point, const State& state) const override;
    [[nodiscard]] Vector velocityAt(QPointF arrowTip, const State& state) const override;

    void paintBackground(QPainter& painter) const override;
    void paintLink(QPainter& painter, QPointF body) const override;

protected:
    /// Bodies that share the picture stand side by side.
    [[nodiscard]] double column(std::size_t slot) const;
    /// What its scale measures, or empty.
    [[nodiscard]] virtual QString axisName() const { return experiment().dynamics().layout.axisName(0); }
    /// Right of the numbers of the scale.
    [[nodiscard]] double paperLeft() const;
    [[nodiscard]] double pixelsPerFrame() const { return (column(0) - paperLeft()) / setup().traceFrames; }
    /// Where the trail ends.
    [[nodiscard]] double head() const {
        return std::min(column(0), paperLeft() + setup().frame * pixelsPerFrame());
    }
    [[nodiscard]] double heightOf(double x) const { return viewport().place({0, x, 0}).y(); }
};

} // namespace driftlab
