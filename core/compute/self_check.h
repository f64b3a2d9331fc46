#pragma once

#include "core/compute/device.h"

namespace driftlab {

/// Whether a device takes an orbit, with its roots and divisions, to where the CPU does. One that fails is
/// false too.
bool passesSelfCheck(Device& device, Precision precision);

} // namespace driftlab
