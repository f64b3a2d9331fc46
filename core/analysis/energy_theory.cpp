#include "core/analysis/energy_theory.h"

namespace driftlab {

// Each step multiplies the form Q by a factor. In coordinates where the energy E is the squared
// length, Q/E lies between the two eigenvalues of Q, so E lies between Q over each of them.
std::optional<EnergyTheory> predictEnergy(const Experiment& experiment, std::size_t pane) {

    const std::optional<StepMatrix::Swing>& swing = experiment.forecast(pane).swing;
    const std::optional<QuadraticForm> energy = experiment.solution().energyForm();
    if (!energy || !swing) {
        return std::nullopt;
    }
    const auto& [form, factor, start] = *swing;
    const double xx = form.xx / energy->xx;
    const double vv = form.vv / energy->vv;
    const double spread = std::hypot(xx - vv, form.xv / std::sqrt(energy->xx * energy->vv)) / 2;
    return EnergyTheory{{start / ((xx + vv) / 2 + spread), start / ((xx + vv) / 2 - spread)}, factor};
}

} // namespace driftlab
