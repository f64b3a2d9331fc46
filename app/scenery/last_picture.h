#pragma once

#include "app/scenery/scenery.h"

namespace driftlab {

/// What a pane that has exploded or stopped goes on showing: its last moment in view, and the way there.
struct LastPicture {
    Trail trail;
    Trail truth;
    State state;
    double frame = 0; ///< Since the last restart.
};

/// Of all the states on a pane's last paths.
Box extentOfLastPaths(const Scenery& scenery, const PaneMoment& moment, std::size_t pane);

/// For a scenery that is aimed. Nothing if the pane goes on, or was never in view.
std::optional<LastPicture> lastPictureOf(const Scenery& scenery, const PaneMoment& moment, std::size_t pane);

} // namespace driftlab
