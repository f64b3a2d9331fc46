#pragma once

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

namespace driftlab {

using Vector = glm::dvec3;

/// Position and velocity. Components beyond the system's dimension are 0.
struct State {
    Vector x{0};
    Vector v{0};

    bool operator==(const State&) const = default;
};

/// The distance in (x, v).
inline double distance(const State& a, const State& b) {
    return std::hypot(glm::distance(a.x, b.x), glm::distance(a.v, b.v));
}

inline State mix(const State& from, const State& to, double fraction) {
    return {from.x + fraction * (to.x - from.x), from.v + fraction * (to.v - from.v)};
}

/// Whether no component is larger than `limit`, or NaN.
inline bool isWithin(const State& state, double limit) {
    for (int i = 0; i < 3; ++i) {
        if (!(std::abs(state.x[i]) <= limit && std::abs(state.v[i]) <= limit)) {
            return false;
        }
    }
    return true;
}

} // namespace driftlab
