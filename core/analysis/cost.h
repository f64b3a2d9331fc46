#pragma once

#include "core/experiment/experiment.h"

namespace driftlab {

/// The force evaluations that a pane's step needs once it is under way, with as many rounds of Newton's
/// method as its first step takes.
int forceCost(const Experiment& experiment, std::size_t pane);

/// The scene with the fewest substeps, none below what it has, at which all panes need the same number of
/// force evaluations in a frame. A pane that needs none, or has a tolerance, is left alone.
Scene withEqualCost(const Experiment& experiment);

} // namespace driftlab
