#pragma once

#include "core/diagnosis/code/reading.h"

namespace driftlab::code {

// How a program measures its step, and what sets the pace at which it takes it.

/// 1 for a step in seconds, 1000 for one in milliseconds and 60 for one in frames. It is 1 if nothing shows
/// it.
double unitsPerSecondOf(const Reading& reading, const Language& language);

/// Whether an engine, a timer or a sum of the frames' times has the step taken so often a second. `outermost`
/// is the loop or the function from which the step was reached.
bool hasFixedRate(const Reading& reading, const Node& outermost);
/// The frames a second that the code asks its clock or its timer for, or sleeps for; 0 if it does not.
int askedFrameRateOf(const Reading& reading);
/// What is wrong with the time that a frame takes for its step, or in doubt.
std::optional<Fault> faultOfFrameTime(const Reading& reading);

} // namespace driftlab::code
