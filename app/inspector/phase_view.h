#pragma once

#include "app/look/axes.h"
#include "app/panes/pane_view.h"

namespace driftlab {

/// The trail in the phase plane, over the true energy's contour and the ellipse that the method keeps to.
class PhaseView : public PaneView {
public:
    void paint(QPainter& painter, const PaneContext& context) const override;
};

/// The curve on which the energy is that of `through`, across the axes' range.
void drawEnergyContour(QPainter& painter, const Axes& axes, const Experiment& experiment,
                       const State& through, double time, const QPen& pen);

} // namespace driftlab
