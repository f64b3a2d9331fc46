#pragma once

#include "core/experiment/experiment.h"

namespace driftlab {

/// States that a picture should have in view for a scene's swarm, beside the true motion's outline. None if
/// it has no swarm.
std::vector<State> swarmLandmarks(const Experiment& experiment);
/// For a ring, the distance from the origin beyond which its particles have escaped.
std::optional<double> escapeRadius(const Experiment& experiment);
/// In one dimension a swarm would lie on a line, and is shown in the phase plane.
bool needsPhasePlane(const Experiment& experiment);

} // namespace driftlab
