#pragma once

#include <QList>
#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

namespace driftlab {

using Vector = glm::dvec3;

/// Position and velocity. Components beyond the system's dimension are 0. First-order equations put the
/// variables that are drawn in `x`, and the others in `v` and then in `rest`. Of several bodies, `x` and `v`
/// are the first one's, and `rest` has those of each other one in turn.
struct State {
    Vector x{0};
    Vector v{0};
    QList<double> rest;

    bool operator==(const State&) const = default;

    /// By its place in a Layout.
    double& at(int slot, int dimension) {
        if (slot >= 2 * dimension) {
            return rest[slot - 2 * dimension];
        }
        return slot < dimension ? x[slot] : v[slot - dimension];
    }
    [[nodiscard]] double at(int slot, int dimension) const {
        if (slot >= 2 * dimension) {
            return rest[slot - 2 * dimension];
        }
        return slot < dimension ? x[slot] : v[slot - dimension];
    }
};

/// One of several bodies. A state that has only the first, such as the NaN of a track that has ended, stands
/// for all.
inline State bodyOf(const State& all, qsizetype body, int dimension) {
    if (body == 0 || 2 * body * dimension > all.rest.size()) {
        return {all.x, all.v};
    }
    const auto vectorAt = [&](qsizetype place) {
        const double* first = all.rest.constData() + place * dimension;
        return Vector(first[0], dimension > 1 ? first[1] : 0, dimension > 2 ? first[2] : 0);
    };
    return {vectorAt(2 * body - 2), vectorAt(2 * body - 1)};
}

/// The same body's position, which is quicker to find.
inline Vector positionOf(const State& all, qsizetype body, int dimension) {
    if (body == 0 || 2 * body * dimension > all.rest.size()) {
        return all.x;
    }
    const double* first = all.rest.constData() + (2 * body - 2) * dimension;
    return {first[0], dimension > 1 ? first[1] : 0, dimension > 2 ? first[2] : 0};
}

inline void setBody(State& all, int body, int dimension, const State& own) {
    for (int slot = 0; slot < 2 * dimension; ++slot) {
        all.at(2 * dimension * body + slot, dimension) = own.at(slot, dimension);
    }
}

/// The distance in (x, v).
inline double distance(const State& a, const State& b) {
    const double sum = std::hypot(glm::distance(a.x, b.x), glm::distance(a.v, b.v));
    double squares = 0;
    for (qsizetype i = 0; i < std::max(a.rest.size(), b.rest.size()); ++i) {
        const double gap = a.rest.value(i) - b.rest.value(i);
        squares += gap * gap;
    }
    return std::hypot(sum, std::sqrt(squares));
}

inline State mix(const State& from, const State& to, double fraction) {
    State mixed{from.x + fraction * (to.x - from.x), from.v + fraction * (to.v - from.v), from.rest};
    for (qsizetype i = 0; i < mixed.rest.size(); ++i) {
        mixed.rest[i] += fraction * (to.rest.value(i) - mixed.rest[i]);
    }
    return mixed;
}

/// Whether no component is larger than `limit`, or NaN.
inline bool isWithin(const State& state, double limit) {
    for (int i = 0; i < 3; ++i) {
        if (!(std::abs(state.x[i]) <= limit && std::abs(state.v[i]) <= limit)) {
            return false;
        }
    }
    return std::ranges::all_of(state.rest, [limit](double value) { return std::abs(value) <= limit; });
}

inline State scaled(const State& state, double factor) {
    State result{state.x * factor, state.v * factor, state.rest};
    for (double& value : result.rest) {
        value *= factor;
    }
    return result;
}

} // namespace driftlab
