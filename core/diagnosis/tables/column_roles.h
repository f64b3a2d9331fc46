#pragma once

#include "core/diagnosis/tables/state_shape.h"
#include "core/diagnosis/tables/table.h"

namespace driftlab {

using Columns = std::vector<const Table::Column*>;

/// Which of a table's columns tell of one simulation.
struct ColumnRoles {
    Columns columns = Columns(RestRole); ///< By role; null for one that none has.
    QString label; ///< Such as the `euler` of `x_euler`, where several stand side by side.
    QStringList notes;
};

/// Goes by the columns' names, and where those do not say, by their numbers. Throws InputError.
std::vector<ColumnRoles> findRoles(const Table& table, const StateShape& shape);

} // namespace driftlab
