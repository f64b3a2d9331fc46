#pragma once

#include "core/diagnosis/code/turn_variables.h"

namespace driftlab::code {

// The passes of `findMotion`, in the order in which they run.

/// The places where dropping a fraction harms the motion. A cast that only feeds the force is meant, and so
/// is cutting off the time, or a half from a large constant.
TermList cutsIn(const Turn& turn, Terms& terms, Term h, Term step);

/// Gives each position its velocity.
void findPairs(TurnVariables& variables, Terms& terms, const MotionOptions& options);

/// Finds the speeds that the body starts with, or that a branch gives it whatever its velocity was.
void findLaunches(Motion& motion, TurnVariables& variables, const Turn& original, Terms& terms);

/// Makes these variables the motion's state and memory, in terms of the true velocity and the time.
void buildState(Motion& motion, TurnVariables& variables, const std::set<std::size_t>& members, Terms& terms,
                const MotionOptions& options);

/// Sets the rates of the state, and what it has that is not in proportion to the step. Throws InputError.
void measureRates(Motion& motion, Terms& terms);

} // namespace driftlab::code
