#pragma once

#include "core/compiler/compiler.h"

namespace driftlab {

/// The force evaluations that a step needs once it is under way, with one round of each `solve`. One that
/// only repeats an evaluation of the step before is free, as Verlet's first is when the force ignores
/// velocity.
int forceCost(const Rule& rule, const Dynamics& dynamics, std::span<const double> parameters);

/// A method that solves gains a field which adds up the forces of Newton's further rounds.
Step countingForces(const CompiledMethod& method);

} // namespace driftlab
