#pragma once

#include "app/scenery/pane_context.h"
#include "app/scenery/scenery.h"

namespace driftlab {

/// The experiment's first drawings, as far as they never move and are the same in every pane.
void paintStillDrawings(QPainter& painter, const Scenery& scenery, const Experiment& experiment);
/// The others, at a pane's moment.
void paintMovingDrawings(QPainter& painter, const Scenery& scenery, const PaneContext& context);

/// Puts each label beside the middle of a side, on the outside of the figure. A last label has no side, and
/// stands above its point.
void paintSideLabels(QPainter& painter, const Scenery& scenery, const QPolygonF& corners,
                     const QStringList& labels);

} // namespace driftlab
