#pragma once

#include "app/panes/pane_view.h"

namespace driftlab {

/// The energy error as the pane shows it, or when the pane diverged.
QString energyReadout(const Snapshot& snapshot, std::size_t pane);
/// The step, and inside a frame, how far the pane has got.
QString stepReadout(const Snapshot& snapshot, std::size_t pane);
/// Those two, or their like for a swarm.
std::pair<QString, QString> paneReadout(const Snapshot& snapshot, std::size_t pane);

/// A narrow pane has the detail under the headline.
double readoutHeight(double width, const Look& look);
/// The foot of a pane: a headline in its colour, and a detail, of whose parts between dots as many are shown
/// as fit. Returns the area above.
QRectF paintReadout(QPainter& painter, const PaneContext& context, const QString& headline,
                    const QString& detail);

} // namespace driftlab
