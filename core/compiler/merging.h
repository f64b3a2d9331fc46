#pragma once

#include "core/compiler/step.h"

namespace driftlab {

/// Where a fused step ends by adding a term to a slot, and the next begins by adding the same term again,
/// this adds it twice at once and keeps the sum in a new field. Verlet's two half kicks so become one. The
/// slot itself is still right after every step, but no step reads it. All steps must be of one length.
Step mergingHalfSteps(const Step& step, std::span<const double> parameters);

} // namespace driftlab
