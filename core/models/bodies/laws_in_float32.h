#pragma once

#include "core/experiment/experiment.h"

namespace driftlab {

/// Whether the forces between some of the bodies keep their digits in float32, at a state.
bool lawsHoldInFloat32(const Experiment& experiment, const State& state);

} // namespace driftlab
