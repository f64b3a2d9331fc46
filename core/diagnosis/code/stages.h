#pragma once

#include "core/diagnosis/code/motion.h"

namespace driftlab::code {

/// How a step's stages stand to those of Runge-Kutta 4.
struct Stages {
    std::optional<Place>
        firstOdd; ///< If it has four, the first statement that stores a slope or a state which no stage has.
    std::vector<int> oddSums;    ///< If all four are right, the lines that weigh them otherwise.
    std::optional<Place> unused; ///< One that works out the slope at the middle, which nothing reads.
};
Stages stagesIn(const Motion& motion);
/// The same, where wrong weights may have scaled the rate of one equation.
Stages stagesAtOwnScale(const Motion& motion, Terms& terms);

} // namespace driftlab::code
