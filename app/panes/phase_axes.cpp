#include "app/panes/phase_axes.h"

#include "core/analysis/phase_plane.h"

#include <numbers>

namespace driftlab {

Axes phaseAxes(const Experiment& experiment, const QRectF& plot) {
    constexpr double headroom = 1.5;
    const PhasePlane plane(experiment);
    Extent across;
    Extent up{0, 0};
    for (const State& state : experiment.outline()) {
        across.include(plane.pointOf(state).x());
        up.include(std::abs(plane.pointOf(state).y()));
    }
    const double omega = 2 * std::numbers::pi / experiment.solution().period();
    const bool swingsAboutZero = experiment.solution().restFrequency().has_value();
    const double middle = swingsAboutZero ? 0 : (across.least + across.most) / 2;
    double halfWidth = std::max({across.most - middle, middle - across.least, 0.1 * std::abs(middle)});
    const SwarmSetup swarm =
        experiment.scene().swarm.value_or(SwarmSetup{.positionSpread = 0, .velocitySpread = 0});
    halfWidth += experiment.scene().system.dimension == 1
                     ? std::max(swarm.positionSpread, swarm.velocitySpread / omega)
                     : 0;
    halfWidth = halfWidth > 0 ? halfWidth : 1;
    if (experiment.system().phasePlane == System::PhasePlane::Angle && halfWidth >= 1) {
        // A wide swing may go over the top, so the whole circle is in view.
        halfWidth = 1.05 * std::numbers::pi / headroom;
    }
    const double halfHeight = std::max(up.most, 0.7 * omega * halfWidth);
    const double side = std::min(plot.width(), plot.height()) / headroom;
    QPointF reach(halfWidth * plot.width() / side, halfHeight * plot.height() / side);
    if (experiment.system().phasePlane == System::PhasePlane::Angle) {
        // Beyond this the picture would only repeat.
        reach.rx() = std::min(reach.x(), 1.05 * std::numbers::pi);
    }
    return {plot, {middle - reach.x(), middle + reach.x()}, {-reach.y(), reach.y()}};
}

void drawEnergyContour(QPainter& painter, const Axes& axes, const Experiment& experiment,
                       const State& through, double time, const QPen& pen) {
    for (std::vector<QPointF> half :
         PhasePlane(experiment).energyContour(through, time, {axes.x.least, axes.x.most})) {
        drawClipped(painter, axes.place(half), axes.plot, pen);
        std::ranges::for_each(half, [](QPointF& point) { point.ry() *= -1; });
        drawClipped(painter, axes.place(half), axes.plot, pen);
    }
}

} // namespace driftlab
