#pragma once

#include "app/panes/pane_view.h"

namespace driftlab {

/// How the device is to bin a swarm for a scenery, with `density` pixels of the picture to each of the
/// painter's.
Projection swarmProjection(const Scenery& scenery, double density);

/// The swarm's picture, if there is one. While that for a new size or camera is on its way, the last is moved
/// and scaled to match.
void paintSwarm(QPainter& painter, const Scenery& scenery, const PaneContext& context);

/// The headline and the detail of a pane's bottom line.
std::pair<QString, QString> swarmReadout(const Snapshot& snapshot, std::size_t pane);

/// From nothing, through a colour, towards ink.
std::array<QRgb, 256> densityShades(const QColor& colour);

} // namespace driftlab
