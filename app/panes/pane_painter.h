#pragma once

#include "app/panes/pane_view.h"
#include "app/panes/stages/stage.h"

namespace driftlab {

/// Where the parts of a pane go. It is the same for all panes of one size, so that they share a scale.
struct PaneLayout {
    QRectF picture;
    QRectF lines; ///< In the clock laboratory, the loop's gauges stand here.

    QFont codeFont;

    PaneLayout(const Experiment& experiment, const QRectF& area, const Look& look);
};

/// The energy error as the pane shows it, or when the pane diverged.
QString energyReadout(const Snapshot& snapshot, std::size_t pane);

/// The step, and inside a frame, how far the pane has got.
QString stepReadout(const Snapshot& snapshot, std::size_t pane);

/// Those two, or their like for a swarm.
std::pair<QString, QString> paneReadout(const Snapshot& snapshot, std::size_t pane);

/// The bottom line of a pane: a headline in its colour, and a detail at the right. Returns the area above.
QRectF paintReadout(QPainter& painter, const PaneContext& context, const QString& headline,
                    const QString& detail);

/// Everything below a pane's heading: a view, or with none, the motion at the scale that `framing` sets.
void paintPane(QPainter& painter, const PaneContext& context, const PaneView* view,
               const Experiment& framing);

/// How a swarm is to be binned for panes of this area; see swarmProjection.
Projection paneProjection(const Experiment& framing, const QRectF& area, const Look& look,
                          const Camera& camera, double density);

/// How many panes stand in a row.
int paneColumns(std::size_t paneCount);

/// The pane's warning, and why its reference has ended. It may be empty.
QString paneNotice(const PaneContext& context);

} // namespace driftlab
