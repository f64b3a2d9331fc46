#pragma once

#include "core/diagnosis/tables/recording.h"

#include <numbers>

namespace driftlab {

constexpr double radiansInDegree = std::numbers::pi / 180;

// Other ways to read a recording's numbers than as rounded values in the scene's units. Each says so in a
// note.

enum class Cut : std::uint8_t { TowardsZero, Downwards };

/// As if the last digits had been dropped, as `int(x*1000)/1000` and `floor(x*1000)/1000` do.
RecordingPtr withDigitsCutOff(const Recording& recording, Cut cut);

/// With the columns of these roles taken to be in degrees, and turned into radians.
RecordingPtr withDegrees(const Recording& recording, const std::vector<int>& roles);

} // namespace driftlab
