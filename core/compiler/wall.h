#pragma once

#include "core/compiler/state.h"

#include <cmath>
#include <optional>

namespace driftlab {

constexpr int maxWalls = 8;

/// A plane that a body bounces off.
struct Wall {
    Vector at{0};                    ///< A point on its face.
    Vector normal{1, 0, 0};          ///< Towards the free side. In a Dynamics its length is 1.
    double bounce = 1;               ///< The part of the speed into it that comes back.
    std::optional<double> thickness; ///< With none, all behind the face is solid.

    /// The part of the speed along it that a bounce leaves. Only the true motion reads it, for a system's own
    /// floor.
    double slide = 1;

    /// If it is not 0, a wall with a thickness stands again at every multiple of it, and only its front acts.
    double period = 0;

    bool operator==(const Wall&) const = default;

    /// How far a point is in front of the face.
    [[nodiscard]] double gapOf(const Vector& point) const { return glm::dot(point - at, normal); }
    /// A wall with a thickness has a back too. This is the wall as it faces a point.
    [[nodiscard]] Wall facing(const Vector& point) const {
        if (period > 0) {
            const double turns = std::floor((gapOf(point) + thickness.value() / 2) / period);
            return {at + turns * period * normal, normal, bounce, thickness, slide};
        }
        return thickness && gapOf(point) < -*thickness / 2
                   ? Wall{at - *thickness * normal, -normal, bounce, thickness, slide}
                   : *this;
    }
};

/// How a step meets a wall: it is reflected if it ends inside, or cut at the moment of impact.
enum class Contact : std::uint8_t {
    AfterStep,
    Swept,
    Settling ///< What `AfterStep` becomes under a tolerance, where bounces that are too low to matter end.
};

} // namespace driftlab
