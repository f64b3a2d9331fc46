#pragma once

#include "app/editing/parameter_row.h"

class QVBoxLayout;

namespace driftlab {

/// The heading of the start, with the choice of dimensions.
void addStartHeading(QVBoxLayout& column, Document& document);

/// The controls of a scene's walls, and of how one pane steps.
void addWallRows(QVBoxLayout& column, Document& document);
void addSteppingRows(QVBoxLayout& column, Document& document, std::size_t pane);

/// A floor first, and then a ceiling and sides, each clear of the start.
void addWall(Scene& scene);

} // namespace driftlab
