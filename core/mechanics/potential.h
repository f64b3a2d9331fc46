#pragma once

#include "core/scene/scene.h"

namespace driftlab {

/// A potential for the part of a typed force that depends on position alone, or empty if none is found. It
/// knows sums of constants, powers, sines, cosines and central forces, and checks what it finds against the
/// force.
QString derivePotential(const SystemSetup& setup);

} // namespace driftlab
