#pragma once

#include "core/diagnosis/code/reading.h"

namespace driftlab::code {

Problem noStep();

/// Adds the problems and doubts that show only once the way to read the step is settled.
void findLateProblems(Reading& reading, const NameRoles& chosen);

} // namespace driftlab::code
