#pragma once

#include "app/panes/stages/stage.h"

namespace driftlab {

/// A ball above a floor, in perspective.
class FountainStage : public Stage {
public:
    explicit FountainStage(const StageSetup& setup);

    /// Half the size of what a camera at zoom 1 has in view.
    static double reachOf(const Experiment& experiment);

    void paintScenery(QPainter& painter) const override;
    [[nodiscard]] glm::dmat4 projection() const override { return projection_; }
    [[nodiscard]] bool isTurnable() const override { return true; }

    /// NaN behind the camera.
    [[nodiscard]] QPointF place(const Vector& position) const override;
    [[nodiscard]] QLineF velocityArrow(const State& state) const override;
    [[nodiscard]] Vector positionAt(QPointF point, const State& state) const override;
    [[nodiscard]] Vector velocityAt(QPointF arrowTip, const State& state) const override;
    [[nodiscard]] double bodyRadius() const override { return look().px(6); }

private:
    /// What lies at a point of the picture, as far from the camera as `beside`.
    [[nodiscard]] Vector unproject(QPointF point, const Vector& beside) const;

    double reach_;
    double floor_;
    Vector middle_;        ///< Of the floor that is drawn.
    double pixelsPerUnit_; ///< At the point that the camera looks at.
    glm::dmat4 projection_;
};

} // namespace driftlab
