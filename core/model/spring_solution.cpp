#include "core/model/spring_solution.h"

#include <numbers>

namespace driftlab {

SpringSolution::SpringSolution(const State& initial, double k, double mass, double damping)
    : initial_(initial), omega_(std::sqrt(k / mass)), gamma_(damping / (2 * mass)) {}

// In every regime x = c x₀ + s (v₀ + γ x₀), where with w = √|ω² − γ²| the pair (c, s) is e^(−γt) times
//     (cos wt, sin(wt)/w),   (1, t)   or   (cosh wt, sinh(wt)/w).
// These agree as w → 0, so nothing cancels near critical damping.
std::optional<State> SpringSolution::at(double time) const {
    const double w = std::sqrt(std::abs(omega_ - gamma_)) * std::sqrt(omega_ + gamma_);
    double c = std::exp(-gamma_ * time);
    double s = c * time;
    if (gamma_ < omega_) {
        const double angle = (gamma_ == 0 ? omega_ : w) * time;
        s = c * std::sin(angle) / (gamma_ == 0 ? omega_ : w);
        c *= std::cos(angle);
    } else if (gamma_ > omega_) {
        // Factoring out the slow decay, γ − w = ω²/(γ + w), keeps cosh from overflowing.
        const double slow = std::exp(-omega_ * (omega_ / (gamma_ + w)) * time);
        const double fast = std::expm1(-2 * w * time);
        c = slow * (1 + fast / 2);
        s = -slow * fast / (2 * w);
    }
    const auto& [x, v] = initial_;
    return State{c * x + s * (v + gamma_ * x), c * v - s * (gamma_ * v + omega_ * omega_ * x)};
}

double SpringSolution::period() const {
    return 2 * std::numbers::pi / omega_;
}

} // namespace driftlab
