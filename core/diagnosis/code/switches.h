#pragma once

#include "core/diagnosis/code/motion.h"

namespace driftlab::code {

/// Takes the inputs to be off, and settles each condition that no step changes and that has no value, by
/// taking the branch that moves most. The motion gets a note of each, or a fault if the other branch is not
/// understood.
void settleConditions(Turn& turn, Terms& terms, Motion& motion);
/// The same, but only for a condition with one branch that is not understood. It can come before the step is
/// known.
void avoidUnknownBranches(Turn& turn, Terms& terms, Motion& motion);

/// Takes out each bounce or limit that is not understood, or whose condition is not. The motion gets its line
/// and a doubt.
void avoidUnknownJumps(Turn& turn, Terms& terms, Motion& motion);

/// Takes the *jumps* out of a turn: the bounces and limits that change a variable however short the step is.
/// Returns their conditions, or the calls such as `min` that make them.
TermList removeJumps(Turn& turn, Terms& terms, Term h);

/// Takes out each factor that only scales what it applies to, and goes to 1 with the step.
void removeDamping(Turn& turn, Terms& terms, Term h);

} // namespace driftlab::code
