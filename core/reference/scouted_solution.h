#pragma once

#include "core/reference/numerical_solution.h"

namespace driftlab {

/// A true motion of which nothing is known in advance: its extent and its period come
/// from following it for a while.
class ScoutedSolution : public NumericalSolution {
public:
    ScoutedSolution(const System& system, const Scene& scene, bool conservesEnergy);

    [[nodiscard]] bool conservesEnergy() const override { return conservesEnergy_; }
    [[nodiscard]] double period() const override { return period_; }
    [[nodiscard]] std::optional<double> settlingTime() const override { return settlingTime_; }
    [[nodiscard]] std::vector<State> outline() const override { return outline_; }

private:
    bool conservesEnergy_;
    double period_ = 0;
    std::optional<double> settlingTime_;
    std::vector<State> outline_;
};

} // namespace driftlab
