#pragma once

#include "app/scenery/trace_scenery.h"

namespace driftlab {

/// Every variable against time, on one scale, with its name at the end of its curve.
class CurvesScenery : public TraceScenery {
public:
    using TraceScenery::TraceScenery;

    [[nodiscard]] Traits traits() const override;
    [[nodiscard]] Box boxOf(const State& state) const override;
    [[nodiscard]] std::vector<QPolygonF> linesOf(std::span<const Trail::Point> trail) const override;
    [[nodiscard]] double bodyRadius() const override { return look().px(4.5); }

    void paintLink(QPainter& /*painter*/, QPointF /*body*/) const override {}
    void paintTruth(QPainter& painter, const State& truth) const override;
    void paintElements(QPainter& painter, const PaneContext& context) const override;

protected:
    [[nodiscard]] QString axisName() const override { return {}; }

private:
    /// In the order of the equations.
    [[nodiscard]] std::vector<double> valuesOf(const State& state) const;
};

} // namespace driftlab
