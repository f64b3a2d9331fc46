#include "core/analysis/energy_theory.h"

namespace driftlab {

// Each step multiplies the form Q by the determinant. In coordinates where the energy E is the squared
// length, Q/E lies between the two eigenvalues of Q, so E lies between Q over each of them.
std::optional<EnergyTheory> predictEnergy(const Experiment& experiment, std::size_t pane) {
    const Pane& setup = experiment.panes()[pane];
    const std::optional<QuadraticForm> energy = experiment.energyForm();
    const std::optional<QuadraticForm> kept = setup.matrix ? setup.matrix->invariant() : std::nullopt;
    if (!energy || !kept) {
        return std::nullopt;
    }
    const double xx = kept->xx / energy->xx;
    const double vv = kept->vv / energy->vv;
    const double spread = std::hypot(xx - vv, kept->xv / std::sqrt(energy->xx * energy->vv)) / 2;
    const double start = (*kept)(experiment.scene().system.initial);
    return EnergyTheory{{start / ((xx + vv) / 2 + spread), start / ((xx + vv) / 2 - spread)},
                        setup.modifiedEnergy ? 1 : setup.matrix->determinant()};
}

} // namespace driftlab
