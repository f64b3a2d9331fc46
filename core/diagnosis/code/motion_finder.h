#pragma once

#include "core/diagnosis/code/motion.h"

namespace driftlab::code {

/// Finds the roles from the flow of data: a position is a variable whose change is the step times another.
Motion findMotion(const Turn& turn, Terms& terms, const MotionOptions& options);

} // namespace driftlab::code
