#pragma once

#include "core/experiment/experiment.h"
#include "core/tables/recording.h"

namespace driftlab {

/// The step of the experiment's first pane at which each row stands, in rising order. Throws InputError when
/// a row lies between steps, or the times are too coarse to tell.
std::vector<qint64> stepsOfRows(const Recording& recording, const Experiment& experiment);

} // namespace driftlab
