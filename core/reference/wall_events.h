#pragma once

#include "core/compiler/compiler.h"

namespace driftlab {

/// What walls do to the true motion, at the exact moment. Its states are those of all elements.
class WallEvents {
public:
    /// The face of a wall, as it faces one element.
    struct Touch {
        int element = 0;
        Wall face;
    };

    /// `size` is a length that the motion has at least.
    WallEvents(const Dynamics& dynamics, std::vector<Wall> walls, std::vector<double> parameters,
               double size);

    [[nodiscard]] bool isEmpty() const { return walls_.empty(); }
    /// The face that a step has ended furthest behind, if any.
    [[nodiscard]] std::optional<Touch> crossedFace(const State& from, const State& to) const;
    /// Whether the element is on the face, to within round-off.
    [[nodiscard]] bool isOn(const Touch& touch, const State& state) const;
    /// How far it is in front of the face, and how fast that grows.
    [[nodiscard]] double gapOf(const Touch& touch, const State& state) const;
    [[nodiscard]] double speedOf(const Touch& touch, const State& state) const;
    /// Whether a path may have dipped into a wall and out again, in a step of `h`.
    [[nodiscard]] bool mayBeGrazed(const State& from, const State& to, double h) const;
    /// Reflects each element that has just reached a wall. Bounces come ever faster and end in a finite time,
    /// so one that is too low to matter ends them.
    void apply(State& state, double time, bool isImpact) const;
    /// The distance between two states in their positions alone.
    [[nodiscard]] double distanceInSpace(const State& a, const State& b) const;

private:
    [[nodiscard]] double sizeAt(const Wall& wall, const State& own) const {
        return size_ + glm::length(own.x) + glm::length(wall.at);
    }
    [[nodiscard]] State partOf(const State& state, int element) const {
        return bodyOf(state, element, layout_.dimension());
    }
    [[nodiscard]] std::vector<Wall> facesAt(const State& own) const;

    Layout layout_;
    std::vector<Wall> walls_;
    Program slope_;
    std::vector<double> parameters_;
    double size_;
};

} // namespace driftlab
