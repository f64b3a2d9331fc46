#pragma once

#include "core/diagnosis/tables/table_text.h"

#include <QStringList>

namespace driftlab {

// These tell a line that a failing program wrote from a title or a summary.

/// Whether it is part of a traceback, or another report that a program was stopped.
bool reportsCrash(QStringView line);

/// Whether cells that are not all numbers were meant as a row of `width`, as Fortran's `0.37 ****** ******`
/// is.
bool areDamagedCells(const std::vector<Cell>& cells, std::size_t width);

/// Whether a line gives values to the `names` of a row, as `t=0.3 x=None` does, although not all are numbers.
bool isDamagedNamedRow(QStringView line, const QStringList& names);

} // namespace driftlab
