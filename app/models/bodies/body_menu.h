#pragma once

#include "app/editing/document.h"
#include "app/models/bodies/bodies_scenery.h"
#include <QMenu>

namespace driftlab {

/// Offers what can be done to the body at a point of the picture, or to the empty place there.
void fillBodyMenu(QMenu& menu, Document& document, const BodiesScenery& scenery, const State& drawn,
                  QPointF point);

} // namespace driftlab
