#pragma once

#include "core/code/motion.h"

namespace driftlab::code {

/// In a text that uses no step's length, the lines of a turn that move something or change its speed. They
/// depend on the frame rate whatever else the turn does, so it need not be understood.
std::vector<int> frameMovesIn(const Turn& turn, const Node& step, const Node& tree);

/// The statements that add to something without the step, and are no part of the motion that was checked.
std::vector<const Turn::Assignment*> uncheckedSumsIn(const Motion& motion);

/// For lines that depend on the frame rate, where no changes to them are offered.
QString fixedRateAdvice(const std::vector<int>& lines);

} // namespace driftlab::code
