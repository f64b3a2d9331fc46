#pragma once

#include "app/panes/stages/stage.h"
#include "core/timeline/summary.h"

namespace driftlab {

/// A ball on the graph of its potential, in one dimension. Its trail runs at the height of its total energy,
/// which would stay level if nothing drifted. Without a potential the ground is flat and the trail rises with
/// age.
class LandscapeStage : public Stage {
public:
    explicit LandscapeStage(const StageSetup& setup);

    [[nodiscard]] QPointF place(const Vector& position) const override;
    [[nodiscard]] QLineF velocityArrow(const State& state) const override;
    [[nodiscard]] Vector positionAt(QPointF point, const State& state) const override;
    [[nodiscard]] Vector velocityAt(QPointF arrowTip, const State& state) const override;

protected:
    void paintScenery(QPainter& painter) const override;
    [[nodiscard]] QPolygonF trailOf(const PaneMoment& moment) const override;

private:
    [[nodiscard]] double energyOf(const State& state) const;
    [[nodiscard]] QPointF at(double x, double energy) const;

    mutable Observables observables_;
    double middle_ = 0;
    double pixelsPerUnit_ = 1;
    Extent energies_{0, 0};
};

} // namespace driftlab
