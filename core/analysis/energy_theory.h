#pragma once

#include "core/experiment/experiment.h"
#include "core/timeline/summary.h"

namespace driftlab {

/// What a linear rule's one-step matrix says of the spring's energy, without running it.
struct EnergyTheory {
    Extent band; ///< At the start. For explicit Euler, midpoint and RK4 without damping it has no width.
    double factor = 1; ///< By which each step multiplies the band.

    [[nodiscard]] Extent after(double steps) const {
        return {band.least * std::pow(factor, steps), band.most * std::pow(factor, steps)};
    }
    [[nodiscard]] bool isSharp() const { return band.size() <= 1e-9 * band.most; }
};

/// Nothing for another system, a rule that is not linear, or a step at which the state does not circle.
std::optional<EnergyTheory> predictEnergy(const Experiment& experiment, std::size_t pane);

} // namespace driftlab
