#pragma once

#include "core/devices/device.h"

namespace driftlab {

// Both throw DeviceError when the device cannot run the trial at all.

/// Whether a device takes an orbit, with its roots and divisions, to where the CPU does.
bool passesSelfCheck(Device& device, Precision precision);

/// Whether a small swarm of orbits ends on the same bits in one run as in the same run cut in pieces. Kernels
/// ask for `precise` arithmetic, but Qt 6.4 does not pass that on to OpenGL or Direct3D, and no Qt does for
/// `fma`.
bool replaysExactly(Device& device, Precision precision);

} // namespace driftlab
