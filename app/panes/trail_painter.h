#pragma once

#include "app/scenery/scenery.h"

namespace driftlab {

/// A fresh trail, paler towards its start, with a dot at each step if they are far enough apart. Returns
/// whether they are.
bool paintTrail(QPainter& painter, const Scenery& scenery, const Snapshot& snapshot, std::size_t pane,
                const QPen& pen);
/// The true motion's, on a scenery where it does not last.
void paintTrueTrail(QPainter& painter, const Scenery& scenery, const Snapshot& snapshot);
/// The thin line that a track leaves behind, over some frames.
void paintLastingTrail(QPainter& painter, const Scenery& scenery, const Snapshot& snapshot, std::size_t track,
                       FrameRange frames);

} // namespace driftlab
