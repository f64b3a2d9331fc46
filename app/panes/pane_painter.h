#pragma once

#include "app/panes/pane_layout.h"
#include "app/panes/picture_painter.h"
#include "app/panes/readout.h"

namespace driftlab {

/// Everything below a pane's heading: a view, or with none, its moving picture, its code and its readout.
void paintPane(QPainter& painter, const PaneContext& context, const PaneView* view,
               Backdrop* backdrop = nullptr);

} // namespace driftlab
