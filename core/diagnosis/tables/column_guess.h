#pragma once

#include "core/diagnosis/tables/column_roles.h"

namespace driftlab {

/// Whether a column only rises, except where it goes back to the start for another run.
bool couldBeClock(const Table::Column& column);

/// Whether it has one value throughout.
bool isConstant(const Table::Column& column);

/// Gives the position in `roles` a velocity from among `unused`, if some columns there are its rate.
void guessVelocity(const Table& table, const Columns& unused, ColumnRoles& roles);

/// Finds the position and velocity among `unused`, and a clock too if `roles` has none. Without a dimension,
/// it takes as many as there seem to be. With a scene, its start shows their order too.
void guessState(const Table& table, Columns unused, const StateShape& shape, ColumnRoles& roles);

} // namespace driftlab
