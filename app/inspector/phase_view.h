#pragma once

#include "app/panes/pane_view.h"

namespace driftlab {

/// The trail in the phase plane, over the true energy's contour and the ellipse that the method keeps to.
class PhaseView : public PaneView {
public:
    void paint(QPainter& painter, const PaneContext& context) const override;
};

} // namespace driftlab
