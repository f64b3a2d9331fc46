#pragma once

#include "core/code/translation.h"

namespace driftlab {

/// What the algebra of a step shows.
struct StepTraits {
    QString force;
    /// Counts the terms that have too few factors of the step, or too many.
    std::size_t excess = 0;
    std::vector<int> jumps;
    QString smoothRule;
    QString wrongRate; ///< That of the position, if it is not the velocity.
};

/// Throws InputError.
StepTraits traitsOf(const Translation& translation);

} // namespace driftlab
