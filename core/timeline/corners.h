#pragma once

#include "core/timeline/path.h"

namespace driftlab {

// For a track of one element, whose states begin at the frame `first`.

using Corners = std::vector<std::pair<double, State>>;

/// Further states of the true motion, wherever it bends or bounces between those of the track.
Corners trueCorners(const Experiment& experiment, const Path::Track& track, qint64 first);

/// Where a swept step has met a wall. The ends of the step give the place, which is exact in uniform motion.
Corners impactCorners(const Experiment& experiment, const Path::Track& track, qint64 first);

} // namespace driftlab
