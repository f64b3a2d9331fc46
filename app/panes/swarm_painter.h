#pragma once

#include "app/panes/pane_view.h"
#include "app/panes/stages/stage.h"

namespace driftlab {

/// In one dimension a swarm is shown in the phase plane, in place of the system's own stage.
inline bool showsPhaseSwarm(const Experiment& experiment) {
    return experiment.scene().swarm && experiment.scene().system.dimension == 1;
}

/// How the device is to bin a swarm for a stage, with `density` pixels of the picture to each of the
/// painter's.
Projection swarmProjection(const StageSetup& setup, double density);

/// The swarm's picture. While one for a new size or camera is on its way, the last is stretched to fit.
void paintSwarm(QPainter& painter, const PaneContext& context, const QRectF& area);
void paintPhaseSwarm(QPainter& painter, const PaneContext& context, const StageSetup& setup);

/// The headline and the detail of a pane's bottom line.
std::pair<QString, QString> swarmReadout(const Snapshot& snapshot, std::size_t pane);

} // namespace driftlab
