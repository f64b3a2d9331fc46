#pragma once

#include "app/models/bodies/bodies_scenery.h"
#include "app/panes/pane_view.h"

namespace driftlab {

/// The bodies of one pane with their links, sheets and names, or their density if they are many.
void paintNetwork(QPainter& painter, const BodiesScenery& scenery, const PaneContext& context);

/// A ring where each body truly is.
void paintGhosts(QPainter& painter, const BodiesScenery& scenery, const State& truth);

/// Says what the colours of links mean.
Legend strainKey(const Network& network);

} // namespace driftlab
