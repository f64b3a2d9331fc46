#pragma once

#include "core/base/extent.h"
#include "core/experiment/experiment.h"
#include "core/models/bodies/network.h"

namespace driftlab {

/// A body's share of the potential energy.
Program compilePotential(const Experiment& experiment);

/// The energy, momentum and angular momentum of all bodies, and the strain of their links.
std::vector<Observable> totalsOf(const Experiment& experiment);

double kineticEnergyOf(const Network& network, const State& state);

/// The range of the shares by which links are longer than their rest lengths. Links that rest at a length of
/// 0 have no strain.
Extent strainsOf(const Network& network, const State& state);

} // namespace driftlab
