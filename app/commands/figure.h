#pragma once

#include "app/inspector/explainer.h"
#include "core/timeline/plot_feed.h"

#include <QPainter>

namespace driftlab {

struct Figure {
    const Snapshot& snapshot;
    const Plot& plot;
    const Explainer& explainer;
    QStringList chartIds; ///< Of charts against time, or of convergence.
};

/// The panes and charts without the window's controls, drawn by the window's own painters.
void paintFigure(QPainter& painter, QSize size, const Figure& figure);

} // namespace driftlab
