#pragma once

#include "core/reference/solution.h"

namespace driftlab {

/// x″ + 2γ x′ + ω² x = 0 in closed form: underdamped, critically damped and overdamped.
class SpringSolution : public Solution {
public:
    SpringSolution(const State& initial, double k, double mass, double damping);

    [[nodiscard]] std::optional<State> flow(const State& from, double time, double duration) const override;
    [[nodiscard]] std::optional<double> restFrequency() const override { return omega_; }
    [[nodiscard]] Deviation compare(const State& state, const State& truth) const override;
    [[nodiscard]] bool conservesEnergy() const override { return gamma_ == 0; }
    [[nodiscard]] double period() const override;
    [[nodiscard]] std::optional<QuadraticForm> energyForm() const override { return energy_; }

private:
    double omega_; ///< √(k/mass)
    double gamma_; ///< damping/(2 mass)
    QuadraticForm energy_;
};

} // namespace driftlab
