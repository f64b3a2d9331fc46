#pragma once

#include "core/diagnosis/code/reading.h"

namespace driftlab::code {

/// Whether its variables are all named as velocities, so that something else must move the body.
bool hasOnlyVelocities(const Motion& motion);

/// Whether what was understood only has the form of a step, as a quadrature, an easing or a search for a root
/// does.
bool isOtherSum(const Reading& reading);

} // namespace driftlab::code
