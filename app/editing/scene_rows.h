#pragma once

#include "app/editing/parameter_row.h"

class QVBoxLayout;

namespace driftlab {

/// The controls of first-order equations' start and axes, of a scene's walls, and of how one pane steps.
void addVariableRows(QVBoxLayout& column, Document& document);
void addWallRows(QVBoxLayout& column, Document& document);
void addSteppingRows(QVBoxLayout& column, Document& document, std::size_t pane);

} // namespace driftlab
