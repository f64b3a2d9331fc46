#pragma once

#include "core/compiler/compiler.h"

namespace driftlab {

/// The same method, with more memory: a force that the next step would evaluate again is kept for it. That
/// changes no bit, even if the steps differ in length. The method is left as it is if its state would have
/// more than `mostSlots`.
CompiledMethod carryingForces(CompiledMethod method, int mostSlots);

} // namespace driftlab
