#pragma once

#include "core/reference/numerical_solution.h"

#include <numbers>

namespace driftlab {

class PendulumSolution : public NumericalSolution {
public:
    PendulumSolution(const System& system, const Scene& scene);

    [[nodiscard]] bool conservesEnergy() const override { return true; }
    [[nodiscard]] double period() const override;
    [[nodiscard]] std::optional<double> restFrequency() const override { return omega_; }
    [[nodiscard]] Deviation compare(const State& state, const State& truth) const override;

protected:
    /// Whole turns make the angle large, and an error in it no smaller.
    [[nodiscard]] double sizeOf(const State& state) const override {
        return std::hypot(std::min(std::abs(state.x.x), std::numbers::pi), state.v.x);
    }

private:
    /// The sine of half the turning angle; above 1 it goes over the top.
    [[nodiscard]] double modulusOf(const State& state) const;

    double omega_; ///< √(g/length)
};

} // namespace driftlab
