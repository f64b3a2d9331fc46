#pragma once

#include "core/reference/numerical_solution.h"

namespace driftlab {

/// The true motion of interacting bodies, where they are few and slow enough to be followed beside the panes.
class BodiesSolution : public NumericalSolution {
public:
    BodiesSolution(const System& system, const Scene& scene, bool conservesEnergy);

    [[nodiscard]] std::optional<State> flow(const State& from, double time, double duration) const override;
    [[nodiscard]] bool isKnown() const override { return isKnown_; }
    [[nodiscard]] bool conservesEnergy() const override { return conservesEnergy_; }
    [[nodiscard]] double period() const override { return period_; }
    [[nodiscard]] std::vector<State> outline() const override { return outline_; }

protected:
    [[nodiscard]] int triesFor(double duration) const override;

private:
    bool isKnown_ = false;
    bool conservesEnergy_;
    double period_ = 0;
    std::vector<State> outline_;
};

} // namespace driftlab
