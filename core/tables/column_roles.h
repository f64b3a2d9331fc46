#pragma once

#include "core/tables/table.h"

#include <array>

namespace driftlab {

/// What a column holds. An `Interval` is the length of the step that led to its row.
enum Role : std::uint8_t {
    TimeRole,
    FrameRole,
    IntervalRole,
    XRole,
    VRole = XRole + 3,
    RoleCount = VRole + 3
};

/// Which of a table's columns tell of one simulation.
struct ColumnRoles {
    std::array<const Table::Column*, RoleCount> columns{}; ///< Null for a role that none has.
    QString label; ///< Such as the `euler` of `x_euler`, where several stand side by side.
    QStringList notes;
};

/// What a scene expects of a table.
struct StateShape {
    int dimension = 0;     ///< 0 without a scene.
    QStringList variables; ///< Of first-order equations, in the order of the state's slots.

    bool operator==(const StateShape&) const = default;
};

/// Goes by the columns' names, and where those do not say, by their numbers. Throws InputError.
std::vector<ColumnRoles> findRoles(const Table& table, const StateShape& shape);

} // namespace driftlab
