#pragma once

#include "core/code/reading.h"

namespace driftlab::code {

// How a program measures its step, and what sets the pace at which it takes it.

/// 1 for a step in seconds, 1000 for one in milliseconds and 60 for one in frames. It is 1 if nothing shows
/// it.
double unitsPerSecondOf(const Reading& reading, const Language& language);

} // namespace driftlab::code
