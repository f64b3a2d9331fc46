#pragma once

#include "app/panes/pane_view.h"

namespace driftlab {

/// The room that a loop's gauges take, at the base size.
constexpr double loopGaugesHeight = 72;
constexpr double loopGaugesWidth = 260;

/// A pane's game loop at work: its accumulator, the steps of the frame on screen, and simulated against wall
/// time.
void paintLoopGauges(QPainter& painter, const PaneContext& context, const QRectF& area);

/// The steps so far and every digit of the position, by which panes can be told to agree to the bit.
QString loopReadout(const Experiment& experiment, const Sample& sample);

} // namespace driftlab
