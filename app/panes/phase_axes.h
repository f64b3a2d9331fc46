#pragma once

#include "app/look/axes.h"
#include "core/experiment/experiment.h"

namespace driftlab {

/// The phase plane, the same for all panes: the true motion with room around it, scaled so that its loop is
/// round.
Axes phaseAxes(const Experiment& experiment, const QRectF& plot);

/// The curve on which the energy is that of `through`, across the axes' range.
void drawEnergyContour(QPainter& painter, const Axes& axes, const Experiment& experiment,
                       const State& through, double time, const QPen& pen);

} // namespace driftlab
