#pragma once

#include "core/diagnosis/tables/column_roles.h"

#include <optional>

namespace driftlab {

/// A table with a row for each body at each time, as one with a row for each time and columns such as `x_2`.
/// Nothing if it is not such a table. Throws InputError.
std::optional<Table> withBodiesSideBySide(const Table& table, const StateShape& shape);

/// Gives roles to columns such as `x1`, `vx_earth` and `Moon.y`. Throws InputError.
void assignBodies(const Table& table, const StateShape& shape, ColumnRoles& roles);

} // namespace driftlab
