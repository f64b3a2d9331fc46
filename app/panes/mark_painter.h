#pragma once

#include "app/panes/pane_view.h"

namespace driftlab {

/// The constructions that a beat draws on a pane's picture. A right angle between two sides gets its sign.
void paintConstructions(QPainter& painter, const Scenery& scenery, const PaneContext& context);
/// Whether a beat points at a statement of the pane's rule, counted from 0.
bool isMarked(const PaneContext& context, std::size_t statement);

} // namespace driftlab
