#pragma once

#include "app/panes/stage.h"

namespace driftlab {

/// Where the parts of a pane go. It is the same for all panes of one size, so that they share a scale.
struct PaneLayout {
    QRectF picture;
    QRectF lines;
    QRectF readout;
    QFont codeFont;

    PaneLayout(const Experiment& experiment, const QRectF& area, const Look& look);
};

/// The energy error as the pane shows it, or when the pane diverged.
QString energyReadout(const Snapshot& snapshot, std::size_t pane);

/// The step, and inside a frame, how far the pane has got.
QString stepReadout(const Snapshot& snapshot, std::size_t pane);

/// Everything below a pane's heading. `framing` is the experiment that sets the scale.
void paintPane(QPainter& painter, const QRectF& area, const Look& look, const Snapshot& snapshot,
               std::size_t pane, const Experiment& framing);

/// How many panes stand in a row.
int paneColumns(std::size_t paneCount);

} // namespace driftlab
