#include "core/models/particle/spring_solution.h"

#include <numbers>

namespace driftlab {

SpringSolution::SpringSolution(const State& initial, double k, double mass, double damping)
    : Solution(initial), omega_(std::sqrt(k / mass)), gamma_(damping / (2 * mass)),
      energy_{k / 2, 0, mass / 2} {}

// In every regime x = c x₀ + s (v₀ + γ x₀), where with w = √|ω² − γ²| the pair (c, s) is e^(−γt) times
//     (cos wt, sin(wt)/w),   (1, t)   or   (cosh wt, sinh(wt)/w).
// These agree as w → 0, so nothing cancels near critical damping.
std::optional<State> SpringSolution::flow(const State& from, double /*time*/, double duration) const {
    const double w = gamma_ == 0 ? omega_ : std::sqrt(std::abs(omega_ - gamma_)) * std::sqrt(omega_ + gamma_);
    double c = std::exp(-gamma_ * duration);
    double s = c * duration;
    if (gamma_ < omega_) {
        s = c * std::sin(w * duration) / w;
        c *= std::cos(w * duration);
    } else if (gamma_ > omega_) {
        // Factoring out the slow decay, γ − w = ω²/(γ + w), keeps cosh from overflowing.
        const double slow = std::exp(-omega_ * (omega_ / (gamma_ + w)) * duration);
        const double fast = std::expm1(-2 * w * duration);
        c = slow * (1 + fast / 2);
        s = -slow * fast / (2 * w);
    }
    const auto& [x, v, rest] = from;
    return State{c * x + s * (v + gamma_ * x), c * v - s * (gamma_ * v + omega_ * omega_ * x)};
}

Deviation SpringSolution::compare(const State& state, const State& truth) const {
    const auto amplitude = [this](const State& s) {
        return std::sqrt(glm::dot(s.x, s.x) + glm::dot(s.v, s.v) / (omega_ * omega_));
    };
    // Once the true motion has died away, its phase is round-off.
    const bool hasPhase = amplitude(truth) > 1e-140;
    return {(amplitude(state) - amplitude(truth)) / amplitude(initial()),
            hasPhase ? phaseLead(state, truth, omega_) : notANumber};
}

double SpringSolution::period() const {
    return 2 * std::numbers::pi / omega_;
}

} // namespace driftlab
