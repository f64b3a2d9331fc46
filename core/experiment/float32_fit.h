#pragma once

#include "core/experiment/experiment.h"
#include <array>

namespace driftlab {

/// Whether float32 can hold the numbers of a scene and resolve its steps, as far as the start of its motion
/// tells.
bool fitsFloat32(const Experiment& experiment);

/// A change under this share of a number is only some tens of float32's last places.
constexpr double leastChange = 64 * double{std::numeric_limits<float>::epsilon()};
/// Forces are also tried on a motion so many times smaller and larger, since panes stray and close in.
constexpr std::array strayFactors{0.25, 1.0, 4.0};

/// Its square, which lengths need, is still an ordinary float32.
bool isInRange(double size);

/// Whether a program gives three good digits in float32, beside the largest that each output gets.
bool keepsDigits(const Program& program, std::span<const double> parameters,
                 const std::vector<StateVector>& inputs);

} // namespace driftlab
