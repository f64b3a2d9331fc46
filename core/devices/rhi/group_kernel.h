#pragma once

#include "core/devices/rhi/coupled_state.h"

namespace driftlab {

/// Takes each job's elements through some or all of its steps in one work group, and all jobs in one
/// submission. A job has no result if its next step is too long for a dispatch. Throws DeviceError.
std::vector<std::optional<StepResult>> advanceInGroups(std::span<const StepJob> jobs,
                                                       CouplingWorkspace& workspace);

} // namespace driftlab
