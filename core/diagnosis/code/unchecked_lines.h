#pragma once

#include "core/diagnosis/code/reading.h"

namespace driftlab::code {

/// Whether its step is a game's frame, of a length that the text does not settle.
bool isFrame(const Reading& reading);

/// In a game, the lines anywhere in the text that build on a position or a velocity, and are no part of the
/// motion that was checked.
std::vector<int> uncheckedLinesOf(const Reading& reading);

} // namespace driftlab::code
