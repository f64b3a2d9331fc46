#pragma once

#include "app/panes/stages/stage.h"

namespace driftlab {

/// A mass in the plane or in space, on a coil pinned at the origin.
class SpringStage : public Stage {
public:
    using Stage::Stage;

protected:
    void paintLink(QPainter& painter, QPointF body) const override;
};

/// A mass in one dimension, hanging from a coil, with x upward. Its trail runs off to the left like the
/// paper of a chart recorder, so that neighbouring panes can be compared by height.
class HangingSpringStage : public Stage {
public:
    explicit HangingSpringStage(const StageSetup& setup);

    [[nodiscard]] QPointF place(const Vector& position) const override;
    [[nodiscard]] QPointF bodyAt(const Vector& position) const override;
    [[nodiscard]] QLineF velocityArrow(const State& state) const override;
    [[nodiscard]] Vector positionAt(QPointF point, const State& state) const override;
    [[nodiscard]] Vector velocityAt(QPointF arrowTip, const State& state) const override;
    [[nodiscard]] double bodyRadius() const override { return look().px(12); }

protected:
    void paintScenery(QPainter& painter) const override;
    void paintLink(QPainter& painter, QPointF body) const override;
    void paintBody(QPainter& painter, QPointF centre) const override;
    [[nodiscard]] QPolygonF trailOf(const PaneMoment& moment) const override;

private:
    [[nodiscard]] double ceiling() const { return area().top() + look().px(8); }

    double amplitude_ = 1; ///< Rounded up.
    double travel_ = 1;    ///< Pixels that the mass can move each way.
    double pixelsPerUnit_ = 1;
    QPointF rest_;
};

} // namespace driftlab
