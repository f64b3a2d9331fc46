#include "core/experiment/energy_scale.h"

#include "core/compiler/carry.h"
#include "core/compiler/derivative.h"
#include "core/compiler/method_runner.h"
#include "core/experiment/experiment.h"
#include "core/language/parser.h"
#include "core/numerics/method.h"

namespace driftlab {
namespace {

constexpr int openingFrames = 100;
/// As shares of the terms that a value is made of. A start is often typed to a few digits, so an invariant
/// that is meant to be 0 is further from it.
constexpr double energyRoundOff = 1e-12;
constexpr double invariantRoundOff = 1e-6;

/// Its zero is wherever the user put it, so the energy at the start says nothing of the motion's size.
bool hasOutsidePotential(const Experiment& experiment) {
    return experiment.system().isTyped && !experiment.system().isFirstOrder() &&
           !experiment.scene().system.potential.trimmed().isEmpty();
}

// On an orbit that barely escapes the two parts cancel, and their sum is no measure of anything.
double sizeOfEnergy(double kinetic, double potential) {
    const double parts = std::abs(kinetic) + std::abs(potential);
    const double whole = std::abs(kinetic + potential);
    return whole > 1e-3 * parts ? whole : parts;
}

double kineticEnergyOf(const Experiment& experiment, const State& state) {
    if (const Bodies* bodies = experiment.bodies()) {
        return totalsOf(bodies->network(), state).kinetic;
    }
    Interpreter<double> formulas(experiment.formulas(), experiment.parameters());
    formulas.run(state, 0);
    return formulas.output(Experiment::Kinetic);
}

/// The sum of the sizes of all that goes into the potential at the start.
double termsOfPotential(const Experiment& experiment) {
    const Dynamics& dynamics = experiment.dynamics();
    const Program sensitivity =
        sensitivityOf(dynamics.coupling ? experiment.potential()
                                        : compileFormulas({experiment.system().potential}, dynamics),
                      dynamics.layout.motionSize());
    const StateVector terms =
        Interpreter<double>(sensitivity, experiment.parameters())
            .step(Layout::vectorOf(experiment.scene().system.initial, dynamics.dimension), 0);
    const double sum = std::accumulate(terms.begin(), terms.end(), 0.0);
    return std::isfinite(sum) ? sum : 0;
}

/// The greatest kinetic energy of some states. It is 0 while they only tremble with the round-off of a
/// balance.
class KineticPeak {
public:
    explicit KineticPeak(const Experiment& experiment) : experiment_(experiment) {}

    void include(const State& state) {
        const State& start = experiment_.scene().system.initial;
        const double kinetic = kineticEnergyOf(experiment_, state);
        if (!(kinetic <= peak_) && distance(state, start) > 1e-9 * distance(start, {})) {
            peak_ = kinetic;
        }
    }
    [[nodiscard]] double value() const { return peak_; }

private:
    const Experiment& experiment_;
    double peak_ = kineticEnergyOf(experiment_, experiment_.scene().system.initial);
};

double kineticPeakOfOneBody(const Experiment& experiment) {
    const Solution& solution = experiment.solution();
    KineticPeak peak(experiment);
    for (const State& state :
         solution.sketch(std::max(openingFrames * experiment.scene().frame, solution.period()))) {
        peak.include(state);
    }
    return peak.value();
}

// A reference costs too much for many stiff links. Verlet runs instead, with its step halved until two runs
// agree. Nothing if the work allowed does not reach far enough to tell.
std::optional<double> kineticPeakOfBodies(const Experiment& experiment) {
    constexpr double mostWork = 6e7; // For one run, in instructions: some tens of milliseconds.
    constexpr double fewestFrames = 10;
    const Scene& scene = experiment.scene();
    const CompiledMethod verlet = carryingForces(
        compileRule(parseRule(methodById("verlet").rule), experiment.dynamics()), maxStateSize);
    const auto peakOf = [&](double h, int steps) {
        MethodRunner runner(verlet, experiment.parameters(), h);
        KineticPeak peak(experiment);
        StateVector state = runner.start(scene.system.initial, 0);
        for (int step = 1; step <= steps; ++step) {
            state = runner.step(state, (step - 1) * h);
            if (step % (1 + steps / 128) == 0) {
                peak.include(verlet.layout.motionOf(state));
            }
        }
        return peak.value();
    };

    const std::optional<StiffestLink>& link = experiment.stiffestLink();
    const double affordable = mostWork / static_cast<double>(workOf(verlet.advance));
    const double duration = std::max(openingFrames * scene.frame, experiment.solution().period());
    double h = link ? std::min(scene.frame, 1.8 / (link->omega + link->dampingRate)) : scene.frame;
    while (affordable * h / 2 >= fewestFrames * scene.frame) {
        const auto steps = static_cast<int>(std::min(affordable / 2, duration / h));
        const double finer = peakOf(h / 2, 2 * steps);
        if (std::abs(peakOf(h, steps) - finer) <= 0.1 * finer) {
            return finer;
        }
        h /= 2;
    }
    return std::nullopt;
}

} // namespace

EnergyScale measureEnergyScale(const Experiment& experiment) {
    const Bodies* bodies = experiment.bodies();
    if (bodies != nullptr && bodies->isCostly()) {
        return {1};
    }
    const double energy = experiment.initialEnergy();
    if (!std::isfinite(energy)) {
        return {};
    }
    const double kinetic = kineticEnergyOf(experiment, experiment.scene().system.initial);
    double size = sizeOfEnergy(kinetic, energy - kinetic);
    if (hasOutsidePotential(experiment)) {
        const std::optional<double> peak =
            bodies != nullptr ? kineticPeakOfBodies(experiment) : kineticPeakOfOneBody(experiment);
        size = peak ? std::max(std::abs(energy), *peak) : 0;
    }
    EnergyScale scale;
    if (experiment.system().isTyped) {
        scale.roundOff = termsOfPotential(experiment) *
                         (experiment.system().isFirstOrder() ? invariantRoundOff : energyRoundOff);
    }
    if (size > scale.roundOff && std::isfinite(size)) {
        scale.divisor = size;
    }
    return scale;
}

std::optional<double> divisorOfManyBodies(const Experiment& experiment, double energy) {
    const double kinetic = kineticEnergyOf(experiment, experiment.scene().system.initial);
    const double size =
        std::max(sizeOfEnergy(kinetic, energy - kinetic), hasOutsidePotential(experiment) ? kinetic : 0);
    return size > 0 && std::isfinite(size) ? std::optional(size) : std::nullopt;
}

} // namespace driftlab
