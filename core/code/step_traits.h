#pragma once

#include "core/code/translation.h"

namespace driftlab {

/// What the algebra of a step shows.
struct StepTraits {
    QString force;
    /// Counts the terms that change the state by the same amount however short the step.
    std::size_t excess = 0;
    std::vector<int> jumps;
    QString smoothRule;
};

/// Throws InputError.
StepTraits traitsOf(const Translation& translation);

} // namespace driftlab
