#pragma once

#include "core/compiler/state.h"
#include <optional>

namespace driftlab {

class Experiment;

/// The size of a scene's energy or invariant. It is the same for all panes.
struct EnergyScale {
    /// What errors are relative to. Where there is nothing but round-off to divide by, they are plain
    /// differences.
    std::optional<double> divisor;
    double roundOff = 0; ///< Values this small cannot be told from 0.
};

/// A costly system gets a divisor of 1, since only a device works out its energy; see
/// `divisorOfCostlySystem`.
EnergyScale measureEnergyScale(const Experiment& experiment);

/// From its energy at the start.
std::optional<double> divisorOfCostlySystem(const Experiment& experiment, double energy);

/// The greatest kinetic energy of some states. It is 0 while they only tremble with the round-off of a
/// balance.
class KineticPeak {
public:
    explicit KineticPeak(const Experiment& experiment);

    /// How much of the motion is to be looked at.
    static double durationIn(const Experiment& experiment);

    void include(const State& state);
    [[nodiscard]] double value() const { return peak_; }

private:
    const Experiment& experiment_;
    double peak_;
};

} // namespace driftlab
