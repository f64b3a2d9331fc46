#pragma once

#include "core/reference/numerical_solution.h"

namespace driftlab {

/// Whether a body by itself keeps its energy, under the formulas and among the walls.
bool isConservative(const System& system, const SystemSetup& setup);

/// The true motion under a typed force, of which nothing is known in advance: its extent and its period come
/// from following it for a while.
class TypedSolution : public NumericalSolution {
public:
    TypedSolution(const System& system, const Scene& scene);

    [[nodiscard]] bool conservesEnergy() const override { return conservesEnergy_; }
    [[nodiscard]] double period() const override { return period_; }
    [[nodiscard]] std::vector<State> outline() const override { return outline_; }

private:
    bool conservesEnergy_;
    double period_ = 0;
    std::vector<State> outline_;
};

} // namespace driftlab
