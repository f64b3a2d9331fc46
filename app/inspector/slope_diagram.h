#pragma once

#include "app/panes/pane_view.h"
#include "core/analysis/worked_step.h"

namespace driftlab {

/// A close-up of one step of first-order equations, in the plane of the first two variables that are drawn,
/// or of time and the only one. Each slope is an arrow where it was taken.
void paintSlopeDiagram(QPainter& painter, const PaneContext& context, const WorkedStep& step,
                       std::size_t linesDone);

} // namespace driftlab
