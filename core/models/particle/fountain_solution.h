#pragma once

#include "core/reference/solution.h"

namespace driftlab {

/// Flight under gravity and linear drag in closed form, from one bounce to the next. It has no speed cap,
/// which is a safeguard for the arithmetic and no part of the motion.
class FountainSolution : public Solution {
public:
    /// Throws SceneError for a start under the floor.
    explicit FountainSolution(const SystemSetup& setup);
    /// Walls leave no closed form, so that motion is computed in steps, with the floor as one more wall.
    static std::unique_ptr<Solution> amongWalls(System system, Scene scene);

    [[nodiscard]] std::optional<State> flow(const State& from, double time, double duration) const override;
    /// Each bounce has to be found in turn.
    [[nodiscard]] bool isExact() const override { return false; }
    [[nodiscard]] bool conservesEnergy() const override { return false; }
    /// Twice the time to the first bounce.
    [[nodiscard]] double period() const override;

private:
    [[nodiscard]] State flown(const State& from, double duration) const;
    [[nodiscard]] double timeToFloor(const State& from) const;

    double gravity_;
    double drag_;
    double floor_;
    double bounce_;
    double slide_;
};

} // namespace driftlab
