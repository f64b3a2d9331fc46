#pragma once

#include "app/scenery/scenery.h"

#include <map>

namespace driftlab {

/// What the pictures have in view, in a scenery's own coordinates.
struct Framing {
    Box box; ///< All panes have the same, and so one scale.
    double arrowTime = 1;
};

/// Frames what has been played and what comes soon, unless the camera says otherwise. It remembers the
/// extents of paths, so it is cheap to ask again.
class Framer {
public:
    Framing frame(const Snapshot& snapshot, const Views& views);

private:
    Box frameRun(const Snapshot& snapshot, const Views& views);
    /// What every picture shows, which is usually the true motion.
    Box baseOf(const Snapshot& snapshot);
    /// Of a track, from the start of the trail that is drawn up to a frame.
    Box extentOf(const Snapshot& snapshot, std::size_t track, qint64 last);
    /// How far a track may stray from a box and still be framed with it.
    [[nodiscard]] Box limitOf(const Box& box, double factor) const;

    ExperimentPtr experiment_;
    View view_ = View::Motion;
    std::unique_ptr<Scenery> scenery_;
    Box opening_;
    double arrowTime_ = 1;
    bool hasSwarm_ = false;
    std::map<std::pair<qint64, std::size_t>, Box> extents_; ///< By a path's first frame, and the track.
};

} // namespace driftlab
