#pragma once

#include "core/experiment/experiment.h"

namespace driftlab {

/// The force evaluations that a pane's step needs once it is under way. One that only repeats an evaluation
/// of the step before is free, as Verlet's first is when the force ignores velocity.
int forceCost(const Experiment& experiment, std::size_t pane);

/// The scene with the fewest substeps, none below what it has, at which all panes need the same number of
/// force evaluations in a frame. A pane that needs none is left alone.
Scene withEqualCost(const Experiment& experiment);

} // namespace driftlab
