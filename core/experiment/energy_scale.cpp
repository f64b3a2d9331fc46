#include "core/experiment/energy_scale.h"

#include "core/compiler/derivative.h"
#include "core/compiler/interpreter.h"
#include "core/experiment/experiment.h"

namespace driftlab {
namespace {

/// Its zero is wherever the user put it, so the energy at the start says nothing of the motion's size.
bool hasOutsidePotential(const Experiment& experiment) {
    return !experiment.scene().system.formulas["potential"].trimmed().isEmpty();
}

// On an orbit that barely escapes the two parts cancel, and their sum is no measure of anything.
double sizeOfEnergy(double kinetic, double potential) {
    const double parts = std::abs(kinetic) + std::abs(potential);
    const double whole = std::abs(kinetic + potential);
    return whole > 1e-3 * parts ? whole : parts;
}

/// The sum of the sizes of all that goes into the potential at the start.
double termsOfPotential(const Experiment& experiment) {
    const Dynamics& dynamics = experiment.dynamics();
    const Program sensitivity =
        sensitivityOf(experiment.model().potential(experiment), dynamics.layout.motionSize());
    const StateVector terms =
        Interpreter<double>(sensitivity, experiment.parameters())
            .step(Layout::vectorOf(experiment.scene().system.initial, dynamics.dimension), 0);
    const double sum = std::accumulate(terms.begin(), terms.end(), 0.0);
    return std::isfinite(sum) ? sum : 0;
}

} // namespace

EnergyScale measureEnergyScale(const Experiment& experiment) {
    if (experiment.isCostly()) {
        return {1};
    }
    const double energy = experiment.initialEnergy();
    if (!std::isfinite(energy)) {
        return {};
    }
    const double kinetic = experiment.model().kineticEnergy(experiment, experiment.scene().system.initial);
    double size = sizeOfEnergy(kinetic, energy - kinetic);
    if (hasOutsidePotential(experiment)) {
        const std::optional<double> peak = experiment.model().kineticPeak(experiment);
        size = peak ? std::max(std::abs(energy), *peak) : 0;
    }
    EnergyScale scale;
    if (experiment.system().isTyped) {
        scale.roundOff = termsOfPotential(experiment) * experiment.model().energyRoundOff();
    }
    if (size > scale.roundOff && std::isfinite(size)) {
        scale.divisor = size;
    }
    return scale;
}

std::optional<double> divisorOfCostlySystem(const Experiment& experiment, double energy) {
    const double kinetic = experiment.model().kineticEnergy(experiment, experiment.scene().system.initial);
    const double size =
        std::max(sizeOfEnergy(kinetic, energy - kinetic), hasOutsidePotential(experiment) ? kinetic : 0);
    return size > 0 && std::isfinite(size) ? std::optional(size) : std::nullopt;
}

KineticPeak::KineticPeak(const Experiment& experiment)
    : experiment_(experiment),
      peak_(experiment.model().kineticEnergy(experiment, experiment.scene().system.initial)) {}

double KineticPeak::durationIn(const Experiment& experiment) {
    constexpr int openingFrames = 100;
    return std::max(openingFrames * experiment.scene().frame, experiment.solution().period());
}

void KineticPeak::include(const State& state) {
    const State& start = experiment_.scene().system.initial;
    const double kinetic = experiment_.model().kineticEnergy(experiment_, state);
    if (!(kinetic <= peak_) && distance(state, start) > 1e-9 * distance(start, {})) {
        peak_ = kinetic;
    }
}

} // namespace driftlab
