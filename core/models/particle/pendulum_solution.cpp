#include "core/models/particle/pendulum_solution.h"

#include <numbers>

namespace driftlab {

PendulumSolution::PendulumSolution(const System& system, const Scene& scene)
    : NumericalSolution(system, scene),
      omega_(std::sqrt(scene.system.parameters.at("g") / scene.system.parameters.at("length"))) {}

double PendulumSolution::modulusOf(const State& state) const {
    return std::hypot(std::sin(state.x.x / 2), state.v.x / (2 * omega_));
}

// A swing takes 4K(m)/ω and a whole turn 2K(1/m)/(mω), where K(m) = π/2 over the arithmetic-geometric mean
// of 1 and √(1 − m²). Balanced at the top it would take for ever, so the mean is kept from 0.
double PendulumSolution::period() const {
    const double modulus = modulusOf(initial());
    const double reduced = std::min(modulus, 1 / modulus);
    double arithmetic = 1;
    double geometric = std::max(std::sqrt(1 - reduced * reduced), 1e-6);
    for (int i = 0; i < 10; ++i) {
        geometric = std::sqrt(geometric * std::exchange(arithmetic, (arithmetic + geometric) / 2));
    }
    return (modulus > 1 ? reduced : 2) * std::numbers::pi / (omega_ * arithmetic);
}

Deviation PendulumSolution::compare(const State& state, const State& truth) const {
    if (modulusOf(initial()) >= 1) {
        return {.phase = std::copysign(1.0, initial().v.x) * (state.x.x - truth.x.x)};
    }
    if (modulusOf(state) >= 1 || modulusOf(initial()) == 0) {
        return {};
    }
    // The points (sin(x/2), −v/2ω) lie on a circle, whose radius is the modulus.
    const auto onCircle = [](const State& s) {
        return State{{std::sin(std::remainder(s.x.x, 2 * std::numbers::pi) / 2), 0, 0}, s.v / 2.0};
    };
    return {std::asin(modulusOf(state)) / std::asin(modulusOf(initial())) - 1,
            phaseLead(onCircle(state), onCircle(truth), omega_)};
}

} // namespace driftlab
