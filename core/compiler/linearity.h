#pragma once

#include "core/compiler/program.h"

namespace driftlab {

/// Whether a step is linear in the state and ignores the time. It is read from the instructions, because no
/// amount of sampling could prove it.
bool isLinear(const Program& step);

} // namespace driftlab
