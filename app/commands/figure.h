#pragma once

#include "app/look/look.h"
#include "core/timeline/plot_feed.h"

#include <QPainter>

namespace driftlab {

/// The panes and charts without the window's controls, drawn by the window's own painters.
void paintFigure(QPainter& painter, QSize size, const Snapshot& snapshot, const Plot& plot,
                 const QStringList& chartIds);

} // namespace driftlab
