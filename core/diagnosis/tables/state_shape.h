#pragma once

#include "core/compiler/state.h"

#include <QStringList>

#include <cstdint>
#include <vector>

namespace driftlab {

/// What a column holds. An `Interval` is the length of the step that led to its row. From `RestRole` on,
/// there is a role for each number in a State's `rest`.
enum Role : std::uint8_t {
    TimeRole,
    FrameRole,
    IntervalRole,
    XRole,
    VRole = XRole + 3,
    RestRole = VRole + 3
};

/// Between a role and its place in a Layout.
constexpr int slotOfRole(int role, int dimension) {
    if (role >= RestRole) {
        return 2 * dimension + role - RestRole;
    }
    return role < VRole ? role - XRole : dimension + role - VRole;
}
constexpr int roleOfSlot(int slot, int dimension) {
    if (slot >= 2 * dimension) {
        return RestRole + slot - 2 * dimension;
    }
    return slot < dimension ? XRole + slot : VRole + slot - dimension;
}

inline double& componentOf(State& state, int role) {
    return state.at(slotOfRole(role, 3), 3);
}
inline double componentOf(const State& state, int role) {
    return state.at(slotOfRole(role, 3), 3);
}

/// What a scene expects of a table.
struct StateShape {
    int dimension = 0;             ///< 0 without a scene.
    QStringList variables;         ///< Of first-order equations, in the order of the state's slots.
    std::vector<int> writtenOrder; ///< The slot of each equation in turn.
    QStringList bodies;            ///< The name or number of each interacting body.
    std::vector<bool> isPinned;    ///< Of each interacting body.
    State start;

    /// One body under a force, with a position and a velocity.
    [[nodiscard]] bool isSingleBody() const { return variables.isEmpty() && bodies.isEmpty(); }
    [[nodiscard]] int roleCount() const { return RestRole + static_cast<int>(start.rest.size()); }
    /// How many numbers the state has.
    [[nodiscard]] int size() const;
    /// Equations have neither positions nor velocities.
    [[nodiscard]] bool isVelocity(int role) const;
    /// Such as `t`, `vx`, `prey` or `vx_Earth`.
    [[nodiscard]] QString nameOf(int role) const;
};

} // namespace driftlab
