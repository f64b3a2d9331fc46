#pragma once

#include "app/scenery/pane_context.h"

namespace driftlab {

/// Where the true motion is: the body's outline, dashed.
void paintGhost(QPainter& painter, const Scenery& scenery, const State& truth);
/// The body with its marker and its velocity's arrow, or hollow at the edge when it is out of view.
void paintBody(QPainter& painter, const Scenery& scenery, const PaneContext& context);
/// The user's own states as crosses along the trail, and a larger one for the body.
void paintRecorded(QPainter& painter, const Scenery& scenery, const PaneContext& context);

} // namespace driftlab
