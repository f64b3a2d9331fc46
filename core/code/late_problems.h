#pragma once

#include "core/code/reading.h"

namespace driftlab::code {

Problem noStep();
/// Whether its variables are all named as velocities, so that something else must move the body.
bool hasOnlyVelocities(const Motion& motion);
/// Adds the problems and doubts that show only once the way to read the step is settled.
void findLateProblems(Reading& reading);

} // namespace driftlab::code
