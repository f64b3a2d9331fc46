#pragma once

#include "core/compiler/compiler.h"

namespace driftlab {

/// What walls do to the true motion, at the exact moment.
class WallEvents {
public:
    /// `size` is a length that the motion has at least.
    WallEvents(const Dynamics& dynamics, std::vector<Wall> walls, std::vector<double> parameters,
               double size);

    [[nodiscard]] bool isEmpty() const { return walls_.empty(); }
    /// The face that a step has ended furthest behind, if any.
    [[nodiscard]] std::optional<Wall> crossedFace(const State& from, const State& to) const;
    /// Whether a state is on a face, to within round-off.
    [[nodiscard]] bool isOn(const Wall& face, const State& state) const;
    /// Whether the path may have dipped into a wall and out again, in a step of `h`.
    [[nodiscard]] bool mayBeGrazed(const State& from, const State& to, double h) const;
    /// Reflects a state that has just reached a wall. Bounces come ever faster and end in a finite time, so
    /// one that is too low to matter ends them.
    void apply(State& state, double time, bool isImpact) const;

private:
    [[nodiscard]] double sizeAt(const Wall& wall, const State& state) const {
        return size_ + glm::length(state.x) + glm::length(wall.at);
    }

    std::vector<Wall> walls_;
    Program slope_;
    std::vector<double> parameters_;
    double size_;
};

} // namespace driftlab
