#pragma once

#include "core/model/scene.h"
#include "core/model/system.h"

#include <memory>

namespace driftlab {

/// The true motion from a scene's start, against which the panes are measured.
class Solution {
public:
    Solution() = default;
    Solution(const Solution&) = delete;
    Solution& operator=(const Solution&) = delete;
    virtual ~Solution() = default;

    /// Nothing once the motion has ended, as in a collision.
    [[nodiscard]] virtual std::optional<State> at(double time) const = 0;

    [[nodiscard]] virtual bool conservesEnergy() const = 0;

    /// One period, or for motion that has none, a time in which it changes as much.
    [[nodiscard]] virtual double period() const = 0;

    /// States along the part of the path that a pane should have in view.
    [[nodiscard]] virtual std::vector<State> outline() const;

    /// Why a step of this length cannot follow the motion, or empty.
    [[nodiscard]] virtual QString warning(double frame, int substeps) const;

protected:
    static constexpr int outlinePoints = 256;
};

/// Throws SceneError for a start from which there is no motion to solve.
std::unique_ptr<Solution> makeSolution(const System& system, const SystemSetup& setup);

} // namespace driftlab
