#pragma once

#include "app/panes/stages/stage.h"

namespace driftlab {

/// A bob on a rod, x radians from straight down. The rod has one length on screen, whatever its true one.
class PendulumStage : public Stage {
public:
    explicit PendulumStage(const StageSetup& setup);

    [[nodiscard]] QPointF place(const Vector& position) const override { return at(position.x, rod_); }
    [[nodiscard]] QPointF bodyAt(const Vector& position) const override { return place(position); }
    [[nodiscard]] QLineF velocityArrow(const State& state) const override;
    [[nodiscard]] Vector positionAt(QPointF point, const State& state) const override;
    [[nodiscard]] Vector velocityAt(QPointF arrowTip, const State& state) const override;
    [[nodiscard]] double bodyRadius() const override { return look().px(11); }

protected:
    void paintScenery(QPainter& painter) const override;
    void paintLink(QPainter& painter, QPointF body) const override;
    /// It sinks towards the pivot as it ages, or each swing would hide the one before.
    [[nodiscard]] QPolygonF trailOf(const PaneMoment& moment) const override;

private:
    [[nodiscard]] QPointF at(double angle, double radius) const;
    [[nodiscard]] double pixelsPerSpeed() const { return 0.6 * rod_ * arrowTime(); }

    QPointF pivot_;
    double rod_;
};

} // namespace driftlab
