#pragma once

#include "core/devices/rhi/coupled_state.h"

namespace driftlab {

/// Takes coupled elements through a job's steps with a dispatch for each pass, in short submissions. Throws
/// DeviceError.
StepResult advanceInPasses(const StepJob& job, CouplingWorkspace& workspace);

/// Makes sure that a state's `values` are the present ones. Throws DeviceError.
void fetchValues(CoupledState& state, CouplingWorkspace& workspace);

} // namespace driftlab
