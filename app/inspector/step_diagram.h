#pragma once

#include "app/panes/pane_view.h"
#include "core/analysis/worked_step.h"

namespace driftlab {

/// A close-up of one step, with an arrow for each of its first `linesDone` lines. One dimension is drawn in
/// the plane of x and v; more are drawn in space, where a velocity's arrow is the way that it covers in h,
/// turned so that the body moves to the right and stretched so that the bend of its path shows.
void paintStepDiagram(QPainter& painter, const PaneContext& context, const WorkedStep& step,
                      std::size_t linesDone);

/// A line's number in a disc, as it stands beside both its arrow and its text.
void drawLineBadge(QPainter& painter, QPointF centre, std::size_t line, const QColor& colour,
                   const Look& look);

} // namespace driftlab
