#pragma once

#include "core/model/solution.h"

namespace driftlab {

/// x″ + 2γ x′ + ω² x = 0 in closed form: underdamped, critically damped and overdamped.
class SpringSolution : public Solution {
public:
    SpringSolution(const State& initial, double k, double mass, double damping);

    [[nodiscard]] std::optional<State> at(double time) const override;
    [[nodiscard]] bool conservesEnergy() const override { return gamma_ == 0; }
    [[nodiscard]] double period() const override;

private:
    State initial_;
    double omega_; ///< √(k/mass)
    double gamma_; ///< damping/(2 mass)
};

} // namespace driftlab
